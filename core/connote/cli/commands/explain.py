"""`connote explain`."""

from argparse import ArgumentParser, Namespace

from connote import ConnoteError
from connote.cli.display import show
from connote.cli.target import add_target, pipeline_of
from connote.cli.tree import tree_of
from connote.inspection.explanation import SHOWN, explain


def add_arguments(parser: ArgumentParser) -> None:
    add_target(parser)
    add = parser.add_argument
    add("word", metavar="WORD", nargs="+", help="a word or phrase, in any case or inflection")
    add(
        "-n",
        "--limit",
        metavar="N",
        type=int,
        default=SHOWN,
        help=f"name N seeds each way, and twice as many senses; by default, {SHOWN}",
    )


def run(arguments: Namespace) -> None:
    if arguments.limit < 1:
        raise ConnoteError(f"--limit should be 1 or more, not {arguments.limit}.")
    pipeline = pipeline_of(arguments)
    explanation = explain(pipeline, " ".join(arguments.word), arguments.limit)
    show(tree_of(explanation, pipeline.recipe.scorer.name, arguments.limit))
