"""`connote build`."""

import logging
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import attrs

from connote import ConnoteError, Pipeline
from connote.cli.summary import show_summary
from connote.cli.table_options import add_force, table_options
from connote.cli.target import add_target, inputs, pipeline_of, saved_lexicon
from connote.data.outputs import check_content, check_destinations, output_file
from connote.exporting.export import Export
from connote.exporting.output import Output, read_output
from connote.framework.writers import writer_for
from connote.inspection import card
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
    add("--card", metavar="FILE.md", type=Path, help="save its sources, licences and making")
    add_force(parser)
    add_target(parser, saved=True)


def run(arguments: Namespace) -> None:
    saved, target = saved_lexicon(arguments), arguments.target
    source = pipeline_of(arguments) if saved is None else saved
    recipe = source.recipe if isinstance(source, Pipeline) else None
    path = None if arguments.output == Path("-") else arguments.output
    changes = {name: getattr(arguments, name, None) for name in attrs.fields_dict(Output)}
    changes["words"] = arguments.words_file
    if arguments.words_file and (options := table_options(arguments, "words_file")):
        changes["words_table"] = TableOptions(**options)
    export = Export(source, read_output(target, **changes))
    writer = writer_for(path, export.output.format)
    misnamed = path and path.suffix.lower() not in (*writer.extensions, ".txt", "")
    if misnamed and export.output.format and not arguments.format:
        _log.warning(f"{path} will be {writer.name}, as {target} says. For another, give --format.")
    read, force = inputs(arguments, recipe), arguments.force
    described = _card_of(export, arguments, read) if arguments.card else b""
    export.save(path or sys.stdout, arguments.manifest, force=force, other_inputs=read)
    if described:
        with output_file(arguments.card, force=force) as file:
            file.write(described)
    show_summary(export)


def _card_of(export: Export, arguments: Namespace, read: list[Path]) -> bytes:
    """The card. If it can't be saved, that is said before anything is written."""
    if arguments.card == Path("-"):
        raise ConnoteError("--card needs a file's name. `connote card` prints a card.")
    outputs = arguments.output, arguments.manifest, arguments.card
    words = [export.output.words] if export.output.words else []
    files = (path for path in outputs if path != Path("-"))
    check_destinations(files, [*read, *words], force=arguments.force)
    content = card(export.lexicon).encode()
    if not arguments.force:
        check_content(arguments.card, content)
    return content
