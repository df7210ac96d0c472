"""`connote score`."""

import sys
from argparse import ArgumentParser, Namespace

from connote import ConnoteError
from connote.building import saving
from connote.cli.target import add_target, pipeline_of, saved_lexicon
from connote.framework.writers import writer_for


def add_arguments(parser: ArgumentParser) -> None:
    add_target(parser, saved=True)
    add = parser.add_argument
    add("words", metavar="WORD", nargs="+", help="in any case or inflection")
    add("--format", metavar="NAME", help="by default, tsv")
    add("--details", action="store_true", help="add the scorer's own columns")


def run(arguments: Namespace) -> None:
    words = [" ".join(word.split()) for word in arguments.words]
    if not all(words):
        raise ConnoteError("One of the words is empty.")
    writer, lexicon = writer_for(None, arguments.format), saved_lexicon(arguments)
    if lexicon is None:
        lexicon = pipeline_of(arguments).lexicon_of(words)
    rows = lexicon.lookup_all(words)
    saving.write(rows, lexicon.language, sys.stdout, writer, details=arguments.details)
