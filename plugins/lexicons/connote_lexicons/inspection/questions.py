"""Choosing the words most worth a person's time."""

from collections.abc import Iterable
from itertools import islice

import attrs
import numpy as np

from connote import Basis, ConnoteError, Entry, Floats, Lexicon, Pipeline, Polarity, Rows
from connote_lexicons.inspection.glossary import Glossary
from connote_lexicons.inspection.usage import Usage

LIMIT = 200
"""How many words a review has, unless another number is asked for."""

_STEPS = 4
"""How far a correction is taken to pull: to a concept, a related one, and that one's words."""
_GLOSSES = 2


@attrs.frozen
class Question:
    """A word to check."""

    entry: Entry
    gloss: str
    """What its first senses mean, or those of its lemma."""
    texts: int | None = None
    """How many of the texts have it, if any were given."""
    example: str = ""


def review(
    pipeline: Pipeline,
    limit: int = LIMIT,
    *,
    texts: Iterable[str] | None = None,
    among: Iterable[str] | None = None,
) -> list[Question]:
    """The words to check first, less those that are corrected already.

    They are the doubtful words that pull many other doubtful ones or, with `texts`, the words that
    weigh most in those. `among` narrows the choice to some words.
    """
    if limit < 1:
        raise ConnoteError(f"A review needs a limit of 1 or more, not {limit}.")
    lexicon, fold = pipeline.lexicon, pipeline.recipe.language.fold
    if texts is None:
        ranked = lexicon.rows.take(np.argsort(-_worth(pipeline), kind="stable"))
        words: Iterable[str] = ranked.take(ranked.basis != Basis.RULE).words
    else:
        usage = Usage(lexicon, texts, examples=1)
        words = usage.tally.weights()
    if among is not None:
        wanted = set(map(fold, among))
        words = (word for word in words if fold(word) in wanted)
    met = {fold(it.word) for it in pipeline.corrections if it.language == lexicon.language.code}

    def is_new(word: str) -> bool:
        """A correction holds in every case of its word, so one case is enough."""
        new = fold(word) not in met
        met.add(fold(word))
        return new

    chosen = lexicon.lookup_all(islice(filter(is_new, words), limit))
    glossary = Glossary(pipeline.graph, lexicon.language)
    if texts is None:
        return [Question(entry, _gloss(entry, glossary)) for entry in chosen]
    return [
        Question(it, _gloss(it, glossary), usage.texts[it.word], *usage.sentences(it.word))
        for it in (_as_in_texts(entry, lexicon) for entry in chosen)
    ]


def _as_in_texts(entry: Entry, lexicon: Lexicon) -> Entry:
    """The rules for texts may score a token themselves, as they do an emoji."""
    tokens = lexicon.read([entry.word])[0].tokens
    if len(tokens) != 1 or not tokens[0].weight or tokens[0].basis == entry.basis:
        return entry
    return Entry(entry.word, Polarity.of_sign(tokens[0].score), tokens[0].score, None, Basis.RULE)


def _worth(pipeline: Pipeline) -> Floats:
    """For each row, its own doubt times the doubt that short walks from the words bring to it."""
    graph, lexicon = pipeline.graph, pipeline.lexicon
    words = graph.words_in(lexicon.language.code)
    row_of_word = np.full(len(graph.network.words.spelling) + 1, -1)
    row_of_word[words] = lexicon.find(graph.network.spellings(words.tolist()))
    row = row_of_word[graph.nodes.word]
    doubt, is_word = _doubt(lexicon.rows), row >= 0
    weights = abs(graph.matrix)
    arriving = weights.sum(axis=0).clip(min=1e-30)
    walking = met = np.where(is_word, doubt[row], 0)
    for _ in range(_STEPS):
        walking = weights @ (walking / arriving)
        met = met + walking
    return doubt * np.bincount(row[is_word], met[is_word], len(doubt))


def _doubt(rows: Rows) -> Floats:
    """The chance that a row is wrong. Where the scorer can't say, a weak score stands for doubt."""
    scores = rows.scores
    sure = np.where(np.isnan(scores.confidence), (1 + np.abs(scores.score)) / 2, scores.confidence)
    doubt: Floats = 1 - np.nan_to_num(sure, nan=0.5)
    return doubt


def _gloss(entry: Entry, glossary: Glossary) -> str:
    graph, language = glossary.graph, glossary.language
    nodes = graph.find(entry.word, language)
    if not len(nodes) and entry.basis is Basis.LEMMA:
        nodes = graph.find(entry.via, language)
    concepts = glossary.senses(nodes)[:_GLOSSES]
    if concepts or not len(nodes):
        return " | ".join(glossary.gloss(it) or glossary.words(it) for it in concepts)
    # A dictionary of relations has no definitions, but its synonyms will do.
    links = graph.matrix[nodes[:1]]
    return ", ".join(map(glossary.name, links.indices[links.data > 0][: _GLOSSES * 3]))
