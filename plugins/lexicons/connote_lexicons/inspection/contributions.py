"""A scorer's account of a node, with its seeds and paths put into words."""

import attrs
import numpy as np

from connote import Account, ExplainsScores, Pipeline, Polarity, progress
from connote.commands import blamed, name_of, place
from connote_lexicons.inspection.glossary import Glossary
from connote_lexicons.inspection.paths import Paths


@attrs.frozen
class Step:
    """One edge of a path, and the node that it leads to."""

    relation: str
    flips: bool
    """Whether it inverts the polarity."""
    node: str


@attrs.frozen
class Contribution:
    """What one seed did for a word."""

    seed: str
    """Its word or, in braces, its concept's words."""
    gloss: str
    """Given for a concept."""
    value: float
    is_correction: bool
    amount: float
    """In the scorer's own terms: above zero towards positive, below for negative."""
    path: tuple[Step, ...]
    """From the seed to the word; empty for the word itself."""


@attrs.frozen
class Pull:
    """The seeds that pull a word one way."""

    towards: Polarity
    total: float
    seeds: int
    strongest: tuple[Contribution, ...]


@attrs.frozen
class Reasons:
    """Why the scorer gave one of a word's nodes its score."""

    pos: str
    """Given where the graph has a node for each part of speech."""
    summary: str
    pulls: tuple[Pull, ...] = ()
    """The strongest first."""


def reasons_for(node: int, pipeline: Pipeline, paths: Paths, shown: int) -> Reasons:
    """The scorer's reasons for a node, naming the `shown` strongest seeds each way."""
    scorer, graph = pipeline.recipe.scorer, pipeline.graph
    pos, seeds = str(graph.nodes.pos[node]), pipeline.placed
    if not isinstance(scorer, ExplainsScores):
        return Reasons(pos, "This scorer doesn't say which seeds counted.")
    # Putting it into words is part of the call: a node that doesn't exist is the scorer's fault.
    with progress.task(f"Asking {name_of(scorer)} why"), blamed(scorer):
        account = scorer.explain(graph, seeds, node)
        amounts, pulls = account.contributions, []
        for polarity in (Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.NEUTRAL):
            side = [seed for seed, it in amounts.items() if Polarity.of_sign(it) is polarity]
            if polarity is Polarity.NEUTRAL:  # a seed that adds nothing counted only if it came
                side = [seed for seed in side if seed in account.paths]
            side.sort(
                key=lambda seed: (-abs(amounts[seed]), len(account.paths.get(seed, ())), seed)
            )
            named = tuple(_named(seed, node, account, pipeline, paths) for seed in side[:shown])
            if side:
                pulls.append(Pull(polarity, sum(amounts[it] for it in side), len(side), named))
    return Reasons(pos, account.summary, tuple(sorted(pulls, key=lambda it: -abs(it.total))))


def _named(
    seed: int, node: int, account: Account, pipeline: Pipeline, paths: Paths
) -> Contribution:
    graph, seeds = pipeline.graph, pipeline.placed
    glossary, edges = Glossary(graph, pipeline.recipe.language), graph.edges
    to_seed = account.paths[seed] if seed in account.paths else paths.strongest(node, seed)
    route = list(to_seed)[::-1]
    steps = (
        Step(edges.names[edges.name[edge]], bool(edges.weight[edge] < 0), glossary.name(there))
        for edge, there in zip(paths.edges(route), route[1:], strict=True)
    )
    concept = graph.nodes.concept[seed]
    corrected, _ = place([it for it in pipeline.corrections if it.weight], graph)
    return Contribution(
        glossary.words(concept, bilingual=True) if concept >= 0 else glossary.name(seed),
        glossary.gloss(concept) if concept >= 0 else "",
        float(seeds.values[np.flatnonzero(seeds.nodes == seed)[0]]),
        seed in corrected.nodes,
        float(account.contributions[seed]),
        tuple(steps),
    )
