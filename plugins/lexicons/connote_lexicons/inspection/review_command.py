"""`connote review`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from connote import ConnoteError, Language
from connote.commands import add_force, add_target, inputs, pipeline_of, show, styled, table_options
from connote.tables import read_words
from connote.texts import read_texts
from connote_lexicons.inspection.questions import LIMIT, Question, review
from connote_lexicons.inspection.review_file import check_review_output, review_table, save_review


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, help="a .csv, to fill in with a spreadsheet")
    add("-n", "--limit", metavar="N", type=int, default=LIMIT, help=f"N words; by default, {LIMIT}")
    add(
        "--words",
        dest="words_file",
        metavar="FILE",
        type=Path,
        help="choose among these words only",
    )
    add("--texts", metavar="FILE", type=Path, help="rank words by their weight in these texts")
    add("--text", metavar="COLUMN", action="append", help="their column; several are joined")
    add_force(parser)
    add_target(parser)


def run(arguments: Namespace) -> None:
    if arguments.text and not arguments.texts:
        raise ConnoteError("--text chooses a column of --texts. Give that file too.")
    pipeline, path = pipeline_of(arguments), arguments.output
    language, words = pipeline.recipe.language, arguments.words_file
    path = None if path == Path("-") else path
    if path:
        given = [str(it) for it in (words, arguments.texts) if it]
        check_review_output(
            path, [*given, *inputs(arguments, pipeline.recipe)], force=arguments.force
        )
    among = words and read_words(words, language=language, **table_options(arguments, "words_file"))
    texts = arguments.texts and read_texts(
        arguments.texts,
        column=arguments.text,
        language=language,
        **table_options(arguments, "texts"),
    )
    questions = review(pipeline, arguments.limit, texts=texts, among=among)
    if path:
        save_review(questions, path, force=arguments.force)
    else:
        sys.stdout.write(review_table(questions))
    show(styled(_advice(questions, path, language)), stderr=True)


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
