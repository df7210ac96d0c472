"""`connote adapt`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from connote import ConnoteError, Language, commands, load
from connote.tables import open_table, text_of, unprotect
from connote.texts import check_language
from connote_texts.adapting.adaptation import adapt_to
from connote_texts.adapting.labels import rated
from connote_texts.adapting.sample import sample_of
from connote_texts.adapting.summary import summary_of


def add_arguments(parser: ArgumentParser) -> None:
    commands.add_target(parser, saved=True)
    add = parser.add_argument
    add("texts", metavar="TEXTS", help="a table of texts, or plain text; - reads a pipe")
    text_help = "the column of the texts, unless it is named text; several are joined"
    add("--text", metavar="COLUMN", action="append", help=text_help)
    add("--labels", metavar="COLUMN", help="fit to these labels too; a blank row has none")
    commands.add_scale(parser, "--scale", "that of ratings in --labels, such as stars: 1..5")
    add("-o", "--output", metavar="FILE", type=Path, required=True, help="the .tsv to write")
    commands.add_force(parser)


def run(arguments: Namespace) -> None:
    if arguments.scale and not arguments.labels:
        raise ConnoteError("--scale is that of the ratings in --labels. Name that column too.")
    saved = commands.saved_lexicon(arguments)
    if saved is None:
        pipeline = commands.pipeline_of(arguments)
    inputs = commands.inputs(arguments, pipeline.recipe if saved is None else None)
    commands.check_lexicon_output(
        arguments.output, [arguments.texts, *inputs], force=arguments.force
    )
    lexicon = pipeline.lexicon if saved is None else saved
    sample = sample_of(_rows(arguments, lexicon.language))
    check_language(lexicon.language, lambda: sample.texts, arguments.texts)
    adaptation = adapt_to(lexicon, sample)
    if adaptation.lexicon is lexicon and not arguments.force:
        _keep_adapted(arguments.output)
    adaptation.lexicon.save(arguments.output, force=arguments.force)
    console = commands.console(stderr=True)
    console.print(summary_of(adaptation))
    if provenance := adaptation.lexicon.provenance:
        console.print(commands.printable(provenance.signature), soft_wrap=True)


def _keep_adapted(output: Path) -> None:
    """A run that learnt nothing must not replace one that did."""
    try:
        provenance = load(output).provenance
    except ConnoteError:  # There is no lexicon, and saving guards any other file.
        return
    if provenance and provenance.fits:
        commands.refuse_to_replace(output, "is adapted, and this run learnt nothing")


def _rows(arguments: Namespace, language: Language) -> Iterator[tuple[str, float | None]]:
    """Each text of the file, with its rating if it has one."""
    options = commands.table_options(arguments, "texts")
    with open_table(arguments.texts, column=arguments.text, language=language, **options) as table:
        text, where = table.texts_of(arguments.text), table.grid.where
        if arguments.labels is None:
            yield from ((text(row), None) for row in table)
            return
        label = table.cells_of(arguments.labels, "With --labels, give")
        cells = ((text(row), unprotect(text_of(label(row)))) for row in table)
        yield from rated(cells, arguments.scale, f"{where}, column '{arguments.labels}'")
