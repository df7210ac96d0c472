"""Spreading dimensions' seeds over a recipe's graph, with its scorer."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs
import numpy as np

from connote import (
    AveragesRatings,
    ConnoteError,
    Dimension,
    Floats,
    Graph,
    Ints,
    Pipeline,
    Seeds,
    calibration,
    place,
)
from connote_seeders.dimensions.table import RatedTable

LEAST_VOICING = 0.4
"""A sense of a word that voices a dimension does so too, if its own rating is at least this."""
FEW_SEEDS, GAIN, SMOOTHING = 500, 4.0, 6
"""With so few seeds, a rating is amplified by this much, and then shared for so many steps."""
AS_IT_WAS = 0.2
"""The share of the plain average that stays, so that the words nearest the seeds stay highest."""

_log = logging.getLogger(__name__)


def spread(dimensions: Sequence[Dimension], pipeline: Pipeline, nodes: Ints) -> dict[str, Floats]:
    """Each of the dimensions' columns, with an element for each of some nodes.

    Those whose seeds stand on the same nodes of the same graph are solved together.
    """
    alike: defaultdict[object, list[tuple[Dimension, str, Seeds]]] = defaultdict(list)
    for dimension in dimensions:
        for name, seeds in zip(dimension.columns, seeds_of(dimension, pipeline), strict=True):
            edges = dimension.antonym, *dimension.weights.items()
            key = edges, seeds.nodes.tobytes(), seeds.weights.tobytes()
            alike[key].append((dimension, name, seeds))
    scorer, columns = pipeline.recipe.scorer, {}
    for group in alike.values():
        graph = graph_for(group[0][0], pipeline.graph)
        centred = [_centred(seeds, dimension) for dimension, _, seeds in group]
        if isinstance(scorer, AveragesRatings):
            ratings = np.column_stack([seeds.values for seeds in centred])
            averages = scorer.averages(graph, centred[0]).of(ratings)
            found = list((_evened(averages, graph) if has_few(centred[0]) else averages)[nodes].T)
        else:
            found = [scorer.score(graph, seeds, nodes).score for seeds in centred]
        for (dimension, name, _), values in zip(group, found, strict=True):
            columns[name] = values if dimension.lowest else (values + 1) / 2
    return columns


def seeds_of(dimension: Dimension, pipeline: Pipeline) -> Iterator[Seeds]:
    """Its seeds on their nodes and, if it has voices, the same nodes with 1 for those or else 0."""
    graph, language, source = pipeline.graph, pipeline.recipe.language, dimension.seeds
    if source is None:
        raise ConnoteError(f"The dimension '{dimension.name}' has no seeds. Give it a table.")
    if isinstance(source, Path):
        stated = RatedTable(source, language).seeds(dimension, graph)
    else:
        stated = list(source.seeds(graph, language))
    placed, missing = place(stated, graph)
    examples = ", ".join(f"'{seed.word}'" for seed in missing[:5])
    if len(set(placed.values.tolist())) < 2:
        raise ConnoteError(
            f"The graph has too few of the seeds of '{dimension.name}' to tell high from low."
            f"{examples and f' It lacks {examples}.'} Give dictionary forms, and a `language`"
            f" column for words that are neither {language.name} nor English."
        )
    if missing and isinstance(source, Path):
        _log.warning(
            f"The graph lacks {len(missing):,} of the {len(stated):,} seeds of"
            f" '{dimension.name}', such as {examples}."
        )
    yield placed
    if dimension.voices:
        listed = {code: set(dimension.voiced_by(code)) for code in {one.language for one in stated}}
        voicing = [
            seed
            for seed in stated
            if seed.value >= LEAST_VOICING and seed.word in listed[seed.language]
        ]
        is_voice = np.isin(placed.nodes, place(voicing, graph)[0].nodes)
        yield attrs.evolve(placed, values=is_voice * 1.0)


def graph_for(dimension: Dimension, graph: Graph) -> Graph:
    """The graph with its edges weighted as the dimension says."""
    edges = graph.edges
    factors = np.array([dimension.weights.get(name, 1) for name in edges.names], np.float32)
    weight = edges.weight * factors[edges.name]
    weight[weight < 0] *= -dimension.factor(dimension.antonym)
    return attrs.evolve(graph, edges=attrs.evolve(edges, weight=weight).where(weight != 0))


def has_few(seeds: Seeds) -> bool:
    """Whether most nodes lie so far from all of them that their averages are faint."""
    return len(seeds.nodes) < FEW_SEEDS


def _evened(averages: Floats, graph: Graph) -> Floats:
    """Far from the seeds, the side that a node leans to says more than how far it leans."""
    ratings = np.nan_to_num(calibration.amplified(averages, GAIN))
    degree: Floats = abs(graph.matrix).sum(axis=1)[:, None]
    for _ in range(SMOOTHING):
        around = np.divide(graph.matrix @ ratings, degree, out=ratings.copy(), where=degree > 0)
        ratings = (ratings + around) / 2
    evened: Floats = AS_IT_WAS * averages + (1 - AS_IT_WAS) * ratings
    return evened


def _centred(seeds: Seeds, dimension: Dimension) -> Seeds:
    """Scorers take values from -1 to 1, whose sign is their class."""
    values = seeds.values if dimension.lowest else 2 * seeds.values - 1
    return attrs.evolve(seeds, values=values, signs=np.sign(values).astype(int))
