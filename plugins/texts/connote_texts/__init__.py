"""The built-in rules for texts, and the commands `apply`, `adapt` and `topics`."""

from collections.abc import Iterable

from connote import Command, Refiner, TextRules, hookimpl


@hookimpl
def connote_text_rules() -> Iterable[type[TextRules]]:
    from connote_texts.categories import Categories
    from connote_texts.encoder.rules import Encoder
    from connote_texts.rules import Rules

    yield Rules
    yield Categories
    yield Encoder


@hookimpl
def connote_refiners() -> Iterable[type[Refiner]]:
    from connote_texts.dictionaries.stems import Stems

    yield Stems


@hookimpl
def connote_commands() -> Iterable[Command]:
    yield Command("apply", "Score every row of a file of texts.", "connote_texts.command")
    summary = "Fit a lexicon to your texts, and to their labels if any have one."
    yield Command("adapt", summary, "connote_texts.adapting.command")
    summary = "Find what your texts praise and complain about."
    yield Command("topics", summary, "connote_texts.topics.command")
