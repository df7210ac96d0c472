"""`connote apply`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.table import Table

from connote import Language, Polarity
from connote.cli.table_options import add_force, table_options
from connote.cli.target import add_target, inputs, pipeline_of, saved_lexicon
from connote.cli.terminal import console, counted, printable
from connote.texts import Tally, apply_to_file

_SHOWN = 10


def add_arguments(parser: ArgumentParser) -> None:
    add_target(parser, saved=True)
    add = parser.add_argument
    add("texts", metavar="TEXTS", help="csv, tsv, xlsx, JSON Lines or plain text; - reads a pipe")
    add("--text", metavar="COLUMN", help="the column of the texts, unless it is named text")
    add("-o", "--output", metavar="FILE", type=Path, help="a .csv, .tsv, .jsonl or .xlsx to write")
    add_force(parser)


def run(arguments: Namespace) -> None:
    lexicon, recipe = saved_lexicon(arguments), None
    if lexicon is None:
        pipeline = pipeline_of(arguments)
        lexicon, recipe = pipeline.lexicon, pipeline.recipe
    tally = apply_to_file(
        lexicon,
        arguments.texts,
        arguments.output,
        column=arguments.text,
        force=arguments.force,
        other_inputs=inputs(arguments, recipe),
        **table_options(arguments, "texts"),
    )
    console(stderr=True).print(_summary(tally, lexicon.language))
    if lexicon.provenance:
        console(stderr=True).print(printable(lexicon.provenance.signature), soft_wrap=True)


def _summary(tally: Tally, language: Language) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_row("Texts", counted(tally.polarities, Polarity) or "none")
    if tokens := tally.tokens:
        guessed = f", and {tally.guessed / tokens:.0%} more guessed" if tally.guessed else ""
        table.add_row("Covered", f"{tally.known / tokens:.0%} of {tokens:,} tokens{guessed}")
    influences = tally.influences()
    for heading, sign in (("Raised most", 1), ("Lowered most", -1)):
        if words := [it for it in influences if it.total * sign > 0][:_SHOWN]:
            table.add_row(heading, ", ".join(f"{printable(it.word)} ×{it.uses:,}" for it in words))
    if influences:
        table.add_row("", "Is one of these a topic, and no opinion? See `connote review --texts`.")
    if not language.negators and not language.trailing_negators:
        table.add_row("Note", f"{language.name} has no list of negators, so negation is missed.")
    return table
