"""`connote explain`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence

from connote import ConnoteError, Lexicon, Pipeline, Rater, installed
from connote.commands import add_target, pipeline_of, saved_lexicon, show, styled, table_options
from connote.texts import read_texts
from connote_lexicons.inspection.explanation import SHOWN, explain
from connote_lexicons.inspection.tree import tree_of
from connote_lexicons.inspection.usage import Usage


def add_arguments(parser: ArgumentParser) -> None:
    add_target(parser, saved=True)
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
    add("--texts", metavar="FILE", help="show N of the word's sentences in these texts")
    add("--text", metavar="COLUMN", help="the column of --texts that holds them")


def run(arguments: Namespace) -> None:
    if arguments.limit < 1:
        raise ConnoteError(f"--limit should be 1 or more, not {arguments.limit}.")
    if arguments.text and not arguments.texts:
        raise ConnoteError("--text chooses a column of --texts. Give that file too.")
    target, word = saved_lexicon(arguments) or pipeline_of(arguments), " ".join(arguments.word)
    scorer = "" if isinstance(target, Lexicon) else target.recipe.scorer.name
    tree = tree_of(explain(target, word, arguments.limit), scorer, arguments.limit)
    for heading, seeds in _ratings(target, word, arguments.limit).items():
        branch = tree.add(styled(heading))
        for seed in seeds:
            branch.add(styled(seed))
    if arguments.texts:
        lexicon = target if isinstance(target, Lexicon) else target.lexicon
        options = table_options(arguments, "texts") | {"language": lexicon.language}
        texts = read_texts(arguments.texts, column=arguments.text, **options)
        usage, tokens = Usage(lexicon, texts, arguments.limit), lexicon.read([word])[0].tokens
        form = tokens[0].form if len(tokens) == 1 else word
        branch = tree.add(styled((f"In {usage.words[form].texts:,} of these texts", "bold")))
        for sentence in usage.sentences(form):
            branch.add(styled(sentence))
    show(tree)


def _ratings(target: Lexicon | Pipeline, word: str, shown: int) -> Mapping[str, Sequence[str]]:
    """A sentence on each dimension, with its seeds. A saved lexicon has only the ratings."""
    if isinstance(target, Pipeline):
        return installed(Rater)[0]().justify(word, target, shown) if target.dimensions else {}
    details = target.lookup(word).details
    rated = (one.name for one in target.dimensions if details[one.name] is not None)
    return {f"{name} {details[name]:.2f}": [] for name in rated}
