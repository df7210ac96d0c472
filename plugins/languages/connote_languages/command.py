"""`connote languages`."""

import sys
from argparse import ArgumentParser, Namespace

from connote import ConnoteError, Language, did_you_mean, installed, language_of
from connote.commands import console
from connote_languages.built_in import BuiltIn

_FEW = 1_000
_COVERAGE = {30_000: "broad", 10_000: "fair", _FEW: "basic words only", 0: "scant"}
"""What to expect of a language with at least so many words."""
_COLUMNS = ("code", "name", "words", "coverage", "negators", "rests_on")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("query", metavar="QUERY", nargs="?", help="a code, or part of a name")
    parser.add_argument("--all", action="store_true", help=f"also those of under {_FEW:,} words")


def run(arguments: Namespace) -> None:
    languages = [it for it in installed(Language) if it.code != "und"]
    languages.sort(key=lambda it: (it.size is not None, -(it.size or 0), it.code))
    if arguments.query:
        shown = languages = _matching(arguments.query, languages)
    else:
        # A language that the user installed is always listed, however small.
        shown = [
            it
            for it in languages
            if arguments.all or (it.size or 0) >= _FEW or not isinstance(it, BuiltIn)
        ]
    _show(shown)
    if hidden := len(languages) - len(shown):
        sys.stdout.flush()
        print(f"{hidden:,} more have under {_FEW:,} words; --all lists them.", file=sys.stderr)


def _matching(query: str, languages: list[Language]) -> list[Language]:
    """The language that the query names, and then those with it in one of their names."""
    named, part = language_of(query), query.lower()
    found = [it for it in languages if it is named]
    if not found or len(query) > 3:  # a code is part of too many names
        found += [
            it
            for it in languages
            if it is not named and any(part in name.lower() for name in (it.name, *it.aliases))
        ]
    if not found:
        hint = did_you_mean(query, [it.name for it in languages])
        raise ConnoteError(f"No language matches '{query}'.{hint}")
    return found


def _show(languages: list[Language]) -> None:
    if not sys.stdout.isatty():
        for row in (_COLUMNS, *(_row(it, "d") for it in languages)):
            print(*row, sep="\t")
        return
    from rich.table import Column, Table

    columns = [Column(name, justify="right" if name == "words" else "left") for name in _COLUMNS]
    table = Table(*columns, box=None, pad_edge=False)
    for language in languages:
        table.add_row(*_row(language, ",d"))
    console().print(table)


def _row(language: Language, number_format: str) -> tuple[str, ...]:
    size, coverage = "", ""
    if language.size is not None:
        size = format(language.size, number_format)
        coverage = next(text for least, text in _COVERAGE.items() if language.size >= least)
    if not language.usable:
        coverage = "too few for a lexicon"
    negators = "yes" if language.negators or language.trailing_negators else "no"
    borrowed = (f"{language_of(it).name}'s words" for it in language.relatives)
    rests_on = ", ".join([*language.rests_on, *borrowed])
    return language.code, language.name, size, coverage, negators, rests_on
