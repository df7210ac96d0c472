"""Why a word has its polarity."""

from __future__ import annotations

import math
import unicodedata

import attrs
import numpy as np

from connote import Basis, ConnoteError, Entry, Ints, JustifiesAnswers, Lexicon, Pipeline
from connote.commands import name_of, summary_of
from connote.commands import score as checked_score
from connote_lexicons.inspection.contributions import Reasons, reasons_for
from connote_lexicons.inspection.glossary import Glossary
from connote_lexicons.inspection.paths import Paths

SHOWN = 3
"""How many seeds are named each way, unless more are asked for."""


@attrs.frozen
class ScoredSense:
    """One of a word's meanings."""

    concept: str
    pos: str
    words: str
    gloss: str
    score: float | None
    """The scorer's, where the concept is a node that a seed reaches."""


@attrs.frozen
class Explanation:
    """A word's entry, and where it came from."""

    entry: Entry
    origin: str
    """A sentence on the entry's basis."""
    senses: tuple[ScoredSense, ...]
    """The one that weighs most first."""
    reasons: tuple[Reasons, ...]
    """The scorer's, for each of the word's nodes; none where something else answered."""
    lemma: Explanation | None = None


def explain(pipeline: Pipeline | Lexicon, word: str, shown: int = SHOWN) -> Explanation:
    """Explain any word, naming the `shown` seeds that pull it hardest each way.

    A lexicon has no graph, so it gives only the word's basis, and its counts if it was learnt.
    """
    word = unicodedata.normalize("NFC", " ".join(word.split()))
    if not word:
        raise ConnoteError("The word to explain is empty.")
    if isinstance(pipeline, Lexicon):
        return _from_rows(pipeline, word)
    return _explain(pipeline, word, shown, asked=())


def _from_rows(lexicon: Lexicon, word: str) -> Explanation:
    entry = lexicon.lookup(word)
    if entry.basis is Basis.LEMMA and entry.via in lexicon:
        return Explanation(entry, _form_of(entry), (), (), _from_rows(lexicon, entry.via))
    counts = [entry.details.get(f"corpus_{it}") for it in ("texts", "positive", "negative")]
    origin = f"It has the basis '{entry.basis}'. For more, explain it in the recipe or language."
    if entry.basis is Basis.CORPUS and None not in counts:
        origin = "It was learnt from {:,.0f} texts: {:,.0f} positive and {:,.0f} negative."
        origin = origin.format(*counts)
    return Explanation(entry, origin if entry.basis else "The lexicon has no answer.", (), ())


def _form_of(entry: Entry) -> str:
    return f"It is read as a form {'that denies' if entry.negated else 'of'} '{entry.via}'."


def _explain(pipeline: Pipeline, word: str, shown: int, asked: tuple[str, ...]) -> Explanation:
    entry, graph = pipeline.lexicon_of([word])[word], pipeline.graph
    scored = entry.basis in (Basis.SEED, Basis.GRAPH, None)
    nodes = graph.find(entry.via or word if scored else word, pipeline.recipe.language)
    paths, lemma = Paths(graph), _lemma(entry, pipeline)
    goes_on = lemma not in ("", word, *asked)
    return Explanation(
        entry,
        _origin(entry, pipeline, in_graph=len(nodes) > 0),
        _senses(nodes, pipeline),
        tuple(reasons_for(node, pipeline, paths, shown) for node in nodes.tolist() if scored),
        _explain(pipeline, lemma, shown, (*asked, word)) if goes_on else None,
    )


def _lemma(entry: Entry, pipeline: Pipeline) -> str:
    """The word from which an entry has its answer, if any. A form inherits its lemma's rule too."""
    lemma, rules = entry.via, [it.name for it in pipeline.recipe.refiners]
    if entry.basis is Basis.RULE and lemma and lemma not in rules:
        return lemma if pipeline.lexicon.lookup(lemma).basis is Basis.RULE else ""
    return lemma if entry.basis is Basis.LEMMA else ""


def _origin(entry: Entry, pipeline: Pipeline, *, in_graph: bool) -> str:
    recipe, via = pipeline.recipe, entry.via
    if _lemma(entry, pipeline):
        return _form_of(entry)
    subject = f"It is read as '{via}', which" if via else "It"
    answering = (it for it in recipe.refiners if it.name == entry.basis)
    able = (it for it in answering if isinstance(it, JustifiesAnswers))
    why = [refiner.justify(entry.word, pipeline.lexicon) for refiner in able]
    match entry.basis:
        case Basis.SEED:
            return f"{subject} is one of the seeds ({name_of(recipe.seeds)})."
        case Basis.GRAPH:
            return f"{subject} has its score from the seeds that reach it in the graph."
        case Basis.CORRECTION:
            source = (
                " or ".join(file.name for file in recipe.correction_files) or "your corrections"
            )
            return f"{subject} is corrected in {source}, and that holds whatever the graph says."
        case Basis.LEMMA:
            return "It is read as a form of another word."
        case Basis.SPELLING:
            return " ".join(["The graph has no answer, so it is guessed from its spelling.", *why])
        case Basis.RULE:
            summary = next((summary_of(type(it)) for it in recipe.refiners if it.name == via), "")
            rule = f"The rule '{via}'" if via else "A rule"
            return f"{rule} settles it, whatever the graph says. {summary}".strip()
    if entry.basis:
        return " ".join([f"{subject} has the basis '{entry.basis}'.", *why])
    cause = "No seed's polarity reaches it" if in_graph else "It is not in the graph"
    return f"{cause}, and no refiner answers it. A correction would."


def _senses(nodes: Ints, pipeline: Pipeline) -> tuple[ScoredSense, ...]:
    graph = pipeline.graph
    glossary, table = Glossary(graph, pipeline.recipe.language), graph.network.concepts
    concepts = glossary.senses(nodes)
    own, scores = graph.concept_nodes[concepts], np.full(len(concepts), np.nan)
    if (mapped := own >= 0).any():
        scored = checked_score(pipeline.recipe.scorer, graph, pipeline.placed, own[mapped])
        scores[mapped] = scored.score
    return tuple(
        ScoredSense(
            table.id[concept],
            str(table.pos[concept]),
            glossary.words(concept),
            glossary.gloss(concept),
            None if math.isnan(score) else score,
        )
        for concept, score in zip(concepts, scores.tolist(), strict=True)
    )
