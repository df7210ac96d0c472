"""`connote review`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from connote import ConnoteError, Language, Lexicon, Pipeline, language_of
from connote.commands import (
    add_force,
    add_target,
    inputs,
    pipeline_of,
    saved_lexicon,
    show,
    styled,
    table_options,
)
from connote.tables import read_words
from connote.texts import read_texts
from connote_lexicons.inspection.questions import LIMIT, Question, review
from connote_lexicons.inspection.review_file import check_review_output, review_table, save_review
from connote_lexicons.inspection.translation_sheet import (
    SHEET_SIZE,
    ToTranslate,
    is_new_language,
    to_translate,
)

__all__ = ["add_arguments", "review", "run", "save_review", "to_translate"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, help="a .csv, to fill in with a spreadsheet")
    add(
        "-n",
        "--limit",
        metavar="N",
        type=int,
        help=f"N words; by default {LIMIT}, or {SHEET_SIZE} to translate",
    )
    add("--translate", action="store_true", help="ask for translations of English words instead")
    add(
        "--words",
        dest="words_file",
        metavar="FILE",
        type=Path,
        help="choose among these words only",
    )
    add("--texts", metavar="FILE", type=Path, help="ask about their words, the unknown ones first")
    add("--text", metavar="COLUMN", action="append", help="their column; several are joined")
    add_force(parser)
    add_target(parser, saved=True)


def run(arguments: Namespace) -> None:
    if arguments.text and not arguments.texts:
        raise ConnoteError("--text chooses a column of --texts. Give that file too.")
    if arguments.translate and (arguments.texts or arguments.words_file):
        raise ConnoteError("--translate chooses its own words. Leave out --texts and --words.")
    target = _target(arguments)
    path = None if arguments.output == Path("-") else arguments.output
    if path:
        given = [str(file) for file in (arguments.words_file, arguments.texts) if file]
        recipe = target.recipe if isinstance(target, Pipeline) else None
        check_review_output(path, [*given, *inputs(arguments, recipe)], force=arguments.force)
    questions: Sequence[Question | ToTranslate]
    if arguments.translate or isinstance(target, Language):
        questions = to_translate(target, SHEET_SIZE if arguments.limit is None else arguments.limit)
        advice = _advice_on_translating(len(questions), path)
    else:
        language = target.language if isinstance(target, Lexicon) else target.recipe.language
        questions = _questions(target, language, arguments)
        advice = _advice(questions, path, language)
    if path:
        save_review(questions, path, force=arguments.force)
    else:
        sys.stdout.write(review_table(questions))
    show(styled(advice), stderr=True)


def _target(arguments: Namespace) -> Pipeline | Lexicon | Language:
    """A language that has no lexicon yet can only be translated into."""
    is_bare = arguments.translate and not (arguments.lexicon or arguments.corrections)
    if is_bare and is_new_language(arguments.target):
        return language_of(arguments.target)
    saved = saved_lexicon(arguments)
    return pipeline_of(arguments) if saved is None else saved


def _questions(
    target: Pipeline | Lexicon, language: Language, arguments: Namespace
) -> list[Question]:
    words = arguments.words_file
    among = words and read_words(words, language=language, **table_options(arguments, "words_file"))
    texts = arguments.texts and read_texts(
        arguments.texts,
        column=arguments.text,
        language=language,
        **table_options(arguments, "texts"),
    )
    limit = LIMIT if arguments.limit is None else arguments.limit
    return review(target, limit, texts=texts, among=among)


def _advice_on_translating(count: int, path: Path | None) -> str:
    if not count:
        return "No word is left to translate."
    return (
        f"{count:,} to translate, the most useful first. In the column `translation`, write the "
        "words that people use, with commas between them; a blank row is skipped. Save it as CSV "
        f"UTF-8 or xlsx, and use it with --lexicon {path or 'FILE'}."
    )


def _advice(questions: list[Question], path: Path | None, language: Language) -> str:
    if not questions:
        return "No word is left to check."
    advice = (
        f"{len(questions):,} to check, the most useful first. In the column `correction`, write "
        "positive, negative, neutral or ignore; a blank row is skipped. Then use it with "
        f"--corrections {path or 'FILE'}"
    )
    words = "".join(it.entry.word for it in questions)
    if words.encode(language.encoding, "replace").decode(language.encoding) != words:
        advice += ". Save it as CSV UTF-8 or xlsx: Excel's plain CSV would lose some of these words"
    return f"{advice}."
