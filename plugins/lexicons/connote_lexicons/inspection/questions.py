"""Choosing the words most worth a person's time."""

import logging
from collections.abc import Callable, Iterable
from itertools import islice

import attrs
import numpy as np

from connote import Basis, ConnoteError, Entry, Floats, Lexicon, Pipeline, Rows, read_recipe
from connote_lexicons.inspection.corpus_words import by_need
from connote_lexicons.inspection.equivalents import Equivalents
from connote_lexicons.inspection.glossary import Glossary
from connote_lexicons.inspection.usage import Usage

COLUMNS = ("word", "polarity", "correction", "gloss")
LIMIT = 200
"""How many words a review has, unless another number is asked for."""

_STEPS = 4
"""How far a correction is taken to pull: to a concept, a related one, and that one's words."""
_GLOSSES, _ENGLISH_WORDS = 2, 4

_log = logging.getLogger(__name__)


@attrs.frozen
class Question:
    """A word to check."""

    entry: Entry
    gloss: str
    """What its first senses mean, or those of its lemma."""
    texts: int | None = None
    """How many of the texts have it, if any were given."""
    example: str = ""

    def cells(self) -> dict[str, str]:
        """Its row in a sheet."""
        cells = self.entry.word, self.entry.polarity.value, "", self.gloss
        row = dict(zip(COLUMNS, cells, strict=True))
        return row | {"texts": str(self.texts), "example": self.example} if self.texts else row


def review(
    target: Pipeline | Lexicon,
    limit: int = LIMIT,
    *,
    texts: Iterable[str] | None = None,
    among: Iterable[str] | None = None,
) -> list[Question]:
    """The words to check first, as `connote.review` describes."""
    if limit < 1:
        raise ConnoteError(f"A review needs a limit of 1 or more, not {limit}.")
    lexicon = target if isinstance(target, Lexicon) else target.lexicon
    rows, fold = lexicon.rows, lexicon.language.fold
    if texts is None:
        worth = _worth(target) if isinstance(target, Pipeline) else _worth_alone(rows)
        ranked = rows.take(np.argsort(-worth, kind="stable"))
        words: Iterable[str] = ranked.take(ranked.basis != Basis.RULE).words
    else:
        usage = Usage(lexicon, texts, examples=1)
        words = by_need(usage, lexicon)
    if among is not None:
        wanted = set(map(fold, among))
        words = (word for word in words if fold(word) in wanted)
    met = set(map(fold, rows.take(rows.basis == Basis.CORRECTION).words))

    def is_new(word: str) -> bool:
        """A correction holds with or without capitals, so one spelling is enough."""
        new = fold(word) not in met
        met.add(fold(word))
        return new

    chosen, gloss = lexicon.lookup_all(islice(filter(is_new, words), limit)), _glosser(target)
    if texts is None:
        return [Question(entry, gloss(entry)) for entry in chosen]
    return [
        Question(entry, gloss(entry), usage.words[entry.word].texts, *usage.sentences(entry.word))
        for entry in chosen
    ]


def _worth_alone(rows: Rows) -> Floats:
    """Without a graph a correction pulls nothing, so a doubtful word matters by its strength."""
    worth: Floats = _doubt(rows) * np.abs(np.nan_to_num(rows.scores.score))
    return worth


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


def _glosser(target: Pipeline | Lexicon) -> Callable[[Entry], str]:
    """A saved lexicon has no graph, and borrows its language's if there is one."""
    language = target.language if isinstance(target, Lexicon) else target.recipe.language
    if isinstance(target, Pipeline):
        graph = target.graph
    elif not (language.usable and language.size):
        return lambda entry: ""
    else:
        try:
            graph = Pipeline(read_recipe(language.code)).graph
        except ConnoteError as error:
            _log.warning(f"The words go without glosses. {error}")
            return lambda entry: ""
    glossary, english = Glossary(graph, language), Equivalents(graph, "en")
    return lambda entry: _gloss(entry, glossary, english)


def _gloss(entry: Entry, glossary: Glossary, english: Equivalents) -> str:
    """A few English words for it, and then its first definitions."""
    graph, language = glossary.graph, glossary.language
    nodes = graph.find(entry.word, language)
    if not len(nodes) and entry.basis is Basis.LEMMA:
        nodes = graph.find(entry.via, language)
    concepts = glossary.senses(nodes)[:_GLOSSES]
    words = [] if language.code == "en" else english.of(nodes, concepts)[:_ENGLISH_WORDS]
    definitions = " | ".join(glossary.gloss(it) or glossary.words(it) for it in concepts)
    if words or concepts or not len(nodes):
        return ": ".join(filter(None, (", ".join(words), definitions)))
    # A dictionary of relations has no definitions, but its synonyms will do.
    links = graph.matrix[nodes[:1]]
    return ", ".join(map(glossary.name, links.indices[links.data > 0][: _GLOSSES * 3]))
