"""Putting seeds on a graph's nodes."""

from collections.abc import Sequence

import numpy as np

from connote.errors import ConnoteError
from connote.framework.registry import language_of
from connote.model.graph import Graph
from connote.model.polarity import Polarity
from connote.model.seeds import Seed, Seeds


def place(seeds: Sequence[Seed], graph: Graph) -> tuple[Seeds, list[Seed]]:
    """Put seeds on their nodes, averaging those that share one. Also gives the words not found."""
    nodes: list[int] = []
    owners: list[int] = []
    missing = []
    languages = {code: language_of(code) for code in {seed.language for seed in seeds}}
    for owner, seed in enumerate(seeds):
        if seed.concept:
            concept = graph.network.concept_numbers.get(seed.concept)
            node = -1 if concept is None else graph.concept_nodes[concept]
            found = [node] if node >= 0 else []
        else:
            found = graph.find(seed.word, languages[seed.language]).tolist()
            if seed.pos:
                found = [node for node in found if graph.nodes.pos[node] in ("", seed.pos)]
            if not found:
                missing.append(seed)
        nodes += found
        owners += [owner] * len(found)
    columns = [(seed.value, seed.polarity.sign, seed.weight, seed.opinion) for seed in seeds]
    value, sign, weight, opinion = np.array(columns, float).reshape(-1, 4)[owners].T
    distinct, group = np.unique(np.array(nodes, np.intp), return_inverse=True)
    total = np.bincount(group, weight)
    with np.errstate(invalid="ignore"):
        opinions = np.bincount(group, np.nan_to_num(opinion)) / np.bincount(
            group, ~np.isnan(opinion)
        )
    placed = Seeds(
        distinct,
        np.bincount(group, value * weight) / total,
        np.sign(np.bincount(group, sign * weight)).astype(int),
        total / np.bincount(group),
        opinions,
    )
    return placed, missing


def check_usable(placed: Seeds, missing: Sequence[Seed]) -> None:
    """Refuse seeds from which no scorer can tell positive from negative."""
    examples = ", ".join(f"'{seed.word}' ({seed.language})" for seed in missing[:3])
    if not len(placed.nodes) and not missing:
        raise ConnoteError("There are no seeds. Give some positive and some negative words.")
    if not len(placed.nodes):
        raise ConnoteError(
            f"None of the {len(missing):,} seeds is in the graph, such as {examples}. "
            "Give dictionary forms, and a `language` column for words of another language."
        )
    for sign, polarity in ((1, Polarity.POSITIVE), (-1, Polarity.NEGATIVE)):
        if sign not in placed.signs:
            raise ConnoteError(
                f"No seed in the graph is {polarity}, and seeds of one sign can't tell words "
                f"apart. Add some {polarity} ones.{examples and f' Not found: {examples}.'}"
            )
