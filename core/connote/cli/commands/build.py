"""`connote build`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from connote import saving
from connote.cli.summary import show_summary
from connote.cli.target import add_target, pipeline_of
from connote.uses import rows_by


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, help="write here, and not to standard output")
    add("--format", metavar="NAME", help="by default, that of the file's extension, or else tsv")
    add("--by", choices=("word", "pos", "sense"), default="word", help="what a row stands for")
    add("--details", action="store_true", help="add the scorer's own columns")
    add("--words", metavar="FILE", help="score exactly these words, one row each, spelled as given")
    add("--column", metavar="NAME", help="the column of --words to read, where it is in doubt")
    add_target(parser)


def run(arguments: Namespace) -> None:
    pipeline = pipeline_of(arguments)
    language = pipeline.recipe.language
    writer = saving.writer_for(arguments.output, arguments.format)
    if arguments.words:
        from connote.tables import read_words

        words = read_words(arguments.words, encoding=language.encoding, column=arguments.column)
        lexicon = pipeline.lexicon_of(words)
    else:
        lexicon = pipeline.lexicon
    rows = rows_by(arguments.by, lexicon, pipeline)
    if arguments.output:
        saving.save(rows, language, arguments.output, arguments.format, details=arguments.details)
    else:
        saving.write(rows, language, sys.stdout, writer, details=arguments.details)
    show_summary(lexicon)
