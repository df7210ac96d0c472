"""`connote experiment`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from connote import ConnoteError, commands, data
from connote.evaluation import experiment_path, experiments, read_experiment


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("experiment", metavar="NAME|FILE", nargs="?", help="without one, list the experiments")
    add("--print", action="store_true", help="print its TOML, to copy and edit, and run nothing")
    add("--only", metavar="NAME", action="append", default=[], help="run these variants: 'en-*'")
    add(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="such as protocol.folds=5, or a component's option: commute-time.walks=500",
    )
    add("--details", action="store_true", help="add confusion matrices and the worst errors")
    commands.add_report_options(parser)


def run(arguments: Namespace) -> None:
    if arguments.experiment is None:
        if any(vars(arguments).values()):
            raise ConnoteError(f"Name a file or an experiment: {', '.join(experiments())}.")
        commands.print_columns([(name, _title(path)) for name, path in experiments().items()])
        print("\nRun one with `connote experiment NAME`. --print gives its TOML.", file=sys.stderr)
        return
    path = experiment_path(arguments.experiment)
    if arguments.print:
        sys.stdout.write(data.read_bytes(path).decode("utf-8-sig", "replace"))
        return
    commands.check_report_options(arguments, [path])
    settings = dict(map(commands.parse_setting, arguments.set))
    report = read_experiment(path, only=arguments.only, settings=settings).run()
    details = arguments.details or len(report.rows) == 1
    commands.show_evaluation(report, arguments, details=details)


def _title(path: Path) -> str:
    try:
        return str(commands.read_toml(path).get("title", ""))
    except ConnoteError as error:  # one plugin's broken file hides no other
        return str(error)
