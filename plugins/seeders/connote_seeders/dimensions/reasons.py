"""Why a word has its rating."""

import numpy as np

from connote import AveragesRatings, Dimension, Graph, Pipeline
from connote_seeders.dimensions.spreading import graph_for, has_few, seeds_of

_LONGEST_GLOSS = 60


def reasons(
    word: str, dimension: Dimension, pipeline: Pipeline, shown: int
) -> tuple[str, list[str]]:
    """A sentence on the rating, and a line for each of the seeds that counted most."""
    lexicon, graph, scorer = pipeline.lexicon, pipeline.graph, pipeline.recipe.scorer
    entry = lexicon.lookup(word)
    rating = entry.details[dimension.name]
    if rating is None:
        return f"{dimension.name}: no seed reaches it.", []
    heading = f"{dimension.name} {rating:.2f}"
    nodes = graph.find(entry.via if entry.via in lexicon else word, lexicon.language)
    if not len(nodes):
        return f"{heading}. The graph lacks the word, so its polarity or a correction decides.", []
    if not isinstance(scorer, AveragesRatings):
        return f"{heading}. This scorer doesn't say which seeds counted.", []
    seeds = next(seeds_of(dimension, pipeline))
    averages = scorer.averages(graph_for(dimension, graph), seeds)
    shares = np.nan_to_num(averages.shares(int(nodes[0])))
    if not shares.any():
        return (
            f"{heading}. No seed reaches it, so its polarity, a rule or a correction decides.",
            [],
        )
    heading += f". The seeds that reach it average {shares @ seeds.values:.2f}"
    if has_few(seeds):
        heading += ", which is amplified and shared with its neighbours"
    if share := dimension.polarity_share:
        heading += f", and its polarity decides {share:.0%}"
    return heading, [
        f"{abs(shares[seed]):.0%} {_name(seeds.nodes[seed], graph)}, rated {seeds.values[seed]:.2f}"
        for seed in np.argsort(-np.abs(shares), kind="stable")[:shown]
    ]


def _name(node: int, graph: Graph) -> str:
    network, concept = graph.network, graph.nodes.concept[node]
    if concept < 0:
        return network.spellings([graph.nodes.word[node]])[0]
    return f"“{network.gloss(concept, ['en']):.{_LONGEST_GLOSS}}”"
