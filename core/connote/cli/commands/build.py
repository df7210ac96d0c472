"""`connote build`."""

import logging
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import attrs

from connote.cli.summary import show_summary
from connote.cli.table_options import add_force, table_options
from connote.cli.target import add_target, inputs, pipeline_of
from connote.exporting.export import Export
from connote.exporting.output import Output, read_output
from connote.framework.writers import writer_for
from connote.tables import TableOptions

_log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, help="write here, and not to standard output")
    add(
        "--format",
        metavar="NAME",
        help="tsv, csv, xlsx, jsonl, vader, afinn, sentiwordnet or quanteda; by default, that of "
        "the file's extension, or else tsv",
    )
    add("--by", choices=("word", "pos", "sense"), help="what a row stands for; by default, a word")
    add("--details", action="store_true", default=None, help="add the scorer's own columns")
    add("--min-confidence", metavar="0..1", type=float, help="leave out rows that are less sure")
    add(
        "--words",
        dest="words_file",
        metavar="FILE",
        help="score exactly these words, one row each, spelled as given",
    )
    add("--column", metavar="NAME", help="the column of --words to read, where it is in doubt")
    add("--manifest", metavar="FILE", type=Path, help="save a recipe that builds the same bytes")
    add_force(parser)
    add_target(parser)


def run(arguments: Namespace) -> None:
    pipeline, target = pipeline_of(arguments), arguments.target
    path = None if arguments.output == Path("-") else arguments.output
    changes = {name: getattr(arguments, name, None) for name in attrs.fields_dict(Output)}
    changes["words"] = arguments.words_file
    if arguments.words_file and (options := table_options(arguments, "words_file")):
        changes["words_table"] = TableOptions(**options)
    export = Export(pipeline, read_output(target, **changes))
    writer = writer_for(path, export.output.format)
    misnamed = path and path.suffix.lower() not in (*writer.extensions, ".txt", "")
    if misnamed and export.output.format and not arguments.format:
        _log.warning(f"{path} will be {writer.name}, as {target} says. For another, give --format.")
    export.save(
        path or sys.stdout,
        arguments.manifest,
        force=arguments.force,
        other_inputs=inputs(arguments),
    )
    show_summary(export)
