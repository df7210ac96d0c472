"""The arguments of `connote report`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from connote import ConnoteError, Lexicon, commands
from connote_findings.dates import ORDERS, PERIODS
from connote_findings.report import report

_PASSED_ON = "by", "time", "gold", "text", "period", "date_order", "scale", "dimension", "unseen"


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s SCORED [--by COLUMN] [--time COLUMN] [--gold COLUMN] [options]"
    parser.epilog = "Give --target what `apply` had, and the report names and cites the lexicon."
    add = parser.add_argument
    add("texts", metavar="SCORED", help="a file that `connote apply` wrote; - reads a pipe")
    add("--by", metavar="COLUMN", action="append", help="compare its groups; twice crosses them")
    add("--time", metavar="COLUMN", help="follow the tone over the dates in this column")
    add("--period", choices=PERIODS, help="by default, one that suits the span of the dates")
    add("--date-order", choices=ORDERS, help="for dates such as 01/02/2024")
    add("--dimension", metavar="COLUMN", help="compare this column, such as arousal, not the score")
    add("--gold", metavar="COLUMN", help="your own labels for a random sample of the rows")
    add("--unseen", action="store_true", help="the target was not adapted to these labelled texts")
    commands.add_scale(parser, "--scale", "that of your labels, if they are ratings: 1..5")
    add("--text", metavar="COLUMN", action="append", help="the texts, if others are quoted")
    add("--chart", metavar="FILE.svg", type=Path, help="save the main chart")
    commands.add_report_options(parser, splits=False)
    commands.add_target(parser, saved=True, name="--target")


def run(arguments: Namespace) -> None:
    _check_outputs(arguments)
    asked = {name: getattr(arguments, name) for name in _PASSED_ON}
    asked |= commands.table_options(arguments, "texts")
    findings = report(arguments.texts, lexicon=_lexicon(arguments), **asked)
    if arguments.chart:
        with commands.output_file(arguments.chart, force=arguments.force) as file:
            file.write(findings.to_svg().encode())
    commands.show_report(findings, findings.screen(), arguments)


def _check_outputs(arguments: Namespace) -> None:
    inputs = [arguments.texts, *commands.inputs(arguments)]
    commands.check_report_options(arguments, inputs)
    if chart := arguments.chart:
        if chart.suffix.lower() != ".svg":
            raise ConnoteError(f"A chart is saved as SVG. Give --chart {chart.stem}.svg.")
        if chart.resolve() in [Path(it).resolve() for it in (arguments.json, arguments.html) if it]:
            raise ConnoteError(f"{chart} is another output too. Give each a file of its own.")
        commands.check_destinations([chart], inputs, force=arguments.force)


def _lexicon(arguments: Namespace) -> Lexicon | None:
    if not arguments.target:
        for option in "seeds", "corrections", "lexicon", "scorer", "set", "language":
            if getattr(arguments, option):
                raise ConnoteError(f"--{option} changes a target. Give --target too.")
        return None
    saved = commands.saved_lexicon(arguments)
    return commands.pipeline_of(arguments).lexicon if saved is None else saved
