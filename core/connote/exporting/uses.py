"""Rows for each of a word's uses: its senses, or its parts of speech."""

import attrs
import numpy as np

from connote.building.lexicon import Lexicon
from connote.building.pipeline import Pipeline
from connote.exporting.output import By
from connote.model.arrays import Flags, Floats, Ints
from connote.model.graph import Graph
from connote.model.polarity import Basis
from connote.model.rows import Rows


def rows_by(by: By, lexicon: Lexicon, pipeline: Pipeline) -> Rows:
    """The words of a lexicon that `pipeline` made, with a row for each use.

    A word keeps its own row where the graph knows no use of it, and in all its uses where a
    correction or rule has settled it.
    """
    graph, network = pipeline.graph, pipeline.graph.network
    row, concept, node, weight = _senses(lexicon, graph)
    pos = np.append(network.concepts.pos, "")[concept]
    pos = np.where(concept < 0, np.append(graph.nodes.pos, "")[node], pos)
    use = np.arange(len(row))
    if by == "pos":
        pairs = row.astype(np.int64) << 32 | pos.view(np.uint32)
        use = np.unique(pairs, return_inverse=True)[1]
    first = np.unique(use, return_index=True)[1]

    def share(flags: Flags) -> Floats:
        return np.bincount(use, flags * weight) / np.bincount(use, weight)

    own = lexicon.rows.take(row[first])
    scores = pipeline.scores.take(node).pool(use, len(first), weight)
    basis = np.where(share(np.isin(node, pipeline.placed.nodes)) > 0.5, Basis.SEED, Basis.GRAPH)
    marks = {name: share(flags[node]) > 0.5 for name, flags in graph.marks.items()}
    keys = {"pos": pos[first].tolist()}
    if by == "sense":
        ids, languages = [*network.concepts.id, ""], [lexicon.language.code, "en"]
        keys["concept"] = [ids[it] for it in concept.tolist()]
        keys["gloss"] = [" ".join(network.gloss(it, languages).split()) for it in concept.tolist()]
    rows = lexicon.refined(attrs.evolve(Rows.of(own.words, scores, basis), keys=keys, marks=marks))
    settled = np.flatnonzero((node[first] < 0) | np.isin(own.basis, (Basis.CORRECTION, Basis.RULE)))
    return rows.answer_from(settled, own.take(settled))


def _senses(lexicon: Lexicon, graph: Graph) -> tuple[Ints, Ints, Ints, Floats]:
    """The row, concept, node and weight of each sense, heaviest first within a row.

    A word without senses has -1 for its concept. It stands once for each node that has a part of
    speech, or else once with -1 for its node.
    """
    senses, concept_pos = graph.network.senses, graph.network.concepts.pos.tolist()
    concepts_of: dict[int, dict[int, None]] = {}
    for word, concept in zip(senses.word.tolist(), senses.concept.tolist(), strict=True):
        concepts_of.setdefault(word, {})[concept] = None
    found = []
    for row, spelling in enumerate(lexicon.rows.words):
        nodes = graph.find(spelling, lexicon.language).tolist()
        by_pos = {graph.nodes.pos[node]: node for node in nodes}
        concepts = concepts_of.get(graph.nodes.word[nodes[0]], ()) if nodes else ()
        for concept in concepts:
            found.append((row, concept, by_pos.get(concept_pos[concept], nodes[0])))
        if not concepts:
            found += [(row, -1, node) for pos, node in by_pos.items() if pos] or [(row, -1, -1)]
    rows, concepts_, word_nodes = np.array(found, np.intp).reshape(-1, 3).T
    concept_nodes = np.append(graph.concept_nodes, -1)[concepts_]
    nodes_ = np.where(concept_nodes >= 0, concept_nodes, word_nodes)
    # Where the graph has no node for a concept, or no edge to it, a word's senses count alike.
    weights = np.abs(graph.matrix[word_nodes, nodes_], dtype=float) + 1e-9 if found else np.zeros(0)
    order = np.lexsort((-weights, rows))
    return rows[order], concepts_[order], nodes_[order], weights[order]
