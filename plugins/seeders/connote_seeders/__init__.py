"""The built-in seeders, the refiner that draws on their lists, dimensions, and `connote seeds`."""

from collections.abc import Iterable

from connote import Command, Dimension, Rater, Refiner, SeedGenerator, hookimpl


@hookimpl
def connote_seed_generators() -> Iterable[type[SeedGenerator]]:
    from connote_seeders import (
        annotators,
        file,
        finance,
        inquirer,
        model_labelled,
        paradigm,
        projection,
        sample,
        sentilex,
        vader,
    )

    yield from (model_labelled.ModelLabelled, vader.Vader, file.File, paradigm.Paradigm)
    yield from (inquirer.Inquirer, sentilex.Sentilex, annotators.Annotators)
    yield from (finance.FinanceParadigm, finance.LoughranMcdonald)
    yield from (projection.Projection, sample.Sample)


@hookimpl
def connote_refiners() -> Iterable[type[Refiner]]:
    from connote_seeders import borrowed

    yield borrowed.Borrowed


@hookimpl
def connote_dimensions() -> Iterable[Dimension]:
    from connote_seeders.dimensions.built_in import built_in

    return built_in()


@hookimpl
def connote_raters() -> Iterable[type[Rater]]:
    from connote_seeders.dimensions.rater import GraphRater

    yield GraphRater


@hookimpl
def connote_commands() -> Iterable[Command]:
    summary = "Write the seeds that a build would use, as a file to edit."
    yield Command("seeds", summary, "connote_seeders.command")
