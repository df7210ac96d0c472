"""`connote topics`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from connote import ConnoteError, commands
from connote.tables import protect, spreadsheet_csv
from connote.texts import check_language, read_texts
from connote_texts.topics.drawing import drawing_of
from connote_texts.topics.finding import Topic, find_topics


def add_arguments(parser: ArgumentParser) -> None:
    commands.add_target(parser, saved=True)
    add = parser.add_argument
    add("texts", metavar="TEXTS", help="a table of texts, or plain text; - reads a pipe")
    text_help = "the column of the texts, unless it is named text; several are joined"
    add("--text", metavar="COLUMN", action="append", help=text_help)
    add("-n", metavar="N", type=int, default=20, help="how many topics to give; 20 by default")
    add("-o", "--output", metavar="FILE", type=Path, help="a .csv to edit and give to --about")
    commands.add_force(parser)


def run(arguments: Namespace) -> None:
    output = None if arguments.output == Path("-") else arguments.output
    if arguments.n < 1:
        raise ConnoteError("-n must be at least 1.")
    if output and output.suffix.lower() not in (".csv", ""):
        raise ConnoteError(
            f"Topics are written as csv, so name the file {output.with_suffix('.csv')}."
            " Once you have edited it, you may save it as xlsx too."
        )
    lexicon, pipeline = commands.saved_lexicon(arguments), None
    if lexicon is None:
        pipeline = commands.pipeline_of(arguments)
        lexicon = pipeline.lexicon
    inputs = [arguments.texts, *commands.inputs(arguments, pipeline.recipe if pipeline else None)]
    commands.check_destinations([output], inputs, force=arguments.force)
    options = commands.table_options(arguments, "texts")
    language = lexicon.language
    texts = list(read_texts(arguments.texts, column=arguments.text, language=language, **options))
    check_language(language, lambda: texts, arguments.texts)
    topics = find_topics(lexicon, texts, arguments.n, pipeline.graph.network if pipeline else None)
    if output:
        with commands.output_file(output, inputs, force=arguments.force) as file:
            file.write(_as_csv(topics).encode())
    elif arguments.output or not sys.stdout.isatty():
        sys.stdout.buffer.write(_as_csv(topics).removeprefix("\N{BYTE ORDER MARK}").encode())
    console = commands.console(stderr=True)
    console.print(drawing_of(topics, len(texts)))
    if lexicon.provenance:
        console.print(commands.printable(lexicon.provenance.signature), soft_wrap=True)


def _as_csv(topics: Sequence[Topic]) -> str:
    def cell(value: object) -> object:
        value = ", ".join(value) if isinstance(value, tuple) else value
        return protect(value) if isinstance(value, str) else value

    return spreadsheet_csv([Topic._fields, *(map(cell, topic) for topic in topics)])
