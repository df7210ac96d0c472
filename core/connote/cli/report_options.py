"""The options by which a command shows and saves a report."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from connote import ConnoteError
from connote.cli.report import draw
from connote.cli.table_options import add_force
from connote.data.outputs import check_destinations, output_file
from connote.reports import Saveable, Section

if TYPE_CHECKING:
    from connote.evaluation import Report

_STANDARD_STREAM = "-"


def add_report_options(parser: ArgumentParser, *, splits: bool = True) -> None:
    """Add --json, --html and --force, and --save for an evaluation's splits."""
    add = parser.add_argument_group("saving").add_argument
    add("--json", metavar="FILE", help="save every figure; - prints them in place of the report")
    add("--html", metavar="FILE", help="save the report as a page")
    if splits:
        add("--save", metavar="FOLDER", help="save the predictions and seeds of each fold or draw")
    add_force(parser)


def check_report_options(arguments: Namespace, inputs: Iterable[str | Path]) -> None:
    """Refuse, before any long work, an output that can't be written or would lose something."""
    if arguments.json == arguments.html == _STANDARD_STREAM:
        raise ConnoteError("--json and --html can't both go to standard output. Name a file.")
    named = [it for it in (arguments.json, arguments.html) if it and it != _STANDARD_STREAM]
    check_destinations(map(Path, named), inputs, force=arguments.force)


def show_evaluation(report: "Report", arguments: Namespace, *, details: bool) -> None:
    """Show an evaluation, and save what was asked."""
    try:
        show_report(report, report.sections(details=details), arguments)
    finally:
        if arguments.save:
            report.save_splits(arguments.save, force=arguments.force)


def show_report(report: Saveable, sections: Sequence[Section], arguments: Namespace) -> None:
    """Show a report, and save what was asked."""
    try:
        if _STANDARD_STREAM not in (arguments.json, arguments.html):
            draw(report.title, sections, report.signature)
    finally:  # a pipe that closes early costs no file
        for name, render in ((arguments.json, report.to_json), (arguments.html, report.to_html)):
            if name == _STANDARD_STREAM:
                sys.stdout.write(render())
            elif name:
                with output_file(Path(name), force=arguments.force) as file:
                    file.write(render().encode(errors="backslashreplace"))
