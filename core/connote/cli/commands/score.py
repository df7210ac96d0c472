"""`connote score`."""

import sys
from argparse import ArgumentParser, Namespace

import numpy as np

from connote import Basis, ConnoteError, Entry, Lexicon, Rows
from connote.building import saving
from connote.cli.target import add_target, pipeline_of, saved_lexicon
from connote.framework.writers import writer_for


def add_arguments(parser: ArgumentParser) -> None:
    add_target(parser, saved=True)
    add = parser.add_argument
    add("words", metavar="WORD", nargs="+", help="in any case or inflection, or a sentence")
    add("--format", metavar="NAME", help="by default, tsv")
    add("--details", action="store_true", help="add the scorer's own columns")


def run(arguments: Namespace) -> None:
    words = [" ".join(word.split()) for word in arguments.words]
    if not all(words):
        raise ConnoteError("One of the words is empty.")
    writer, lexicon = writer_for(None, arguments.format), saved_lexicon(arguments)
    if lexicon is None:
        pipeline = pipeline_of(arguments)
        # A published method has no refiners, and may be slow to score more than the words asked.
        lexicon = pipeline.lexicon if pipeline.recipe.refiners else pipeline.lexicon_of(words)
    rows = _with_texts_scored(lexicon.lookup_all(words), lexicon)
    saving.write(
        rows,
        lexicon.language,
        sys.stdout,
        writer,
        details=arguments.details,
        dimensions=lexicon.dimensions,
    )


def _with_texts_scored(rows: Rows, lexicon: Lexicon) -> Rows:
    """Several words that are no phrase of the lexicon get the score that `apply` would give."""
    for place, entry in enumerate(list(rows)):
        is_form_of_phrase = " " in entry.via.replace("-", " ")
        is_phrase = is_form_of_phrase or lexicon.find([entry.word])[0] >= 0
        is_unspaced_text = not lexicon.language.spaced and entry.basis in (None, Basis.SPELLING)
        if (" " in entry.word and not is_phrase) or is_unspaced_text:
            text = lexicon.apply(entry.word)
            if text.score is not None and text.tokens > 1:
                answer = Entry(entry.word, text.polarity, text.score, None, "text")
                rows = rows.answer_from(np.array([place]), Rows.of_entries([entry.word], [answer]))
    return rows
