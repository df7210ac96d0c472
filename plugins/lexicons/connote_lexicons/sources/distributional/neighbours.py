"""From words and their vectors to a network of nearest neighbours."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import attrs
import numpy as np
import scipy

from connote import Floats, Language, Network, NetworkBuilder, progress
from connote.limits import MAX_WORD_LENGTH

MOST_WORDS = 500_000
"""Every word is compared with every other, and this many take hours."""
MOST_NEIGHBOURS = 200

_COSINES_AT_ONCE = 8_000_000
"""About 100 MB, with their order."""
_LEAST_COSINE = 1e-4
"""Below it, vectors are unrelated and what is left may be rounding."""


def is_word(token: str) -> bool:
    """Numbers and punctuation are not words."""
    return len(token) <= MAX_WORD_LENGTH and any(map(str.isalpha, token))


def nearest(vectors: Floats, count: int) -> scipy.sparse.coo_array:
    """The cosine of each pair in which one is among the other's `count` nearest, each pair once."""
    size, count = len(vectors), min(count, len(vectors) - 1)
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    unit = (vectors / np.where(lengths > 0, lengths, 1)).astype(np.float32, copy=False)
    others, cosines = np.empty((size, count), np.int32), np.empty((size, count), np.float32)
    block = max(1, _COSINES_AT_ONCE // size)
    with progress.task("Finding nearest neighbours", size) as advance:
        for start in range(0, size, block):
            rows = np.arange(start, min(start + block, size))
            similar = unit[rows] @ unit.T
            similar[rows - start, rows] = -1
            others[rows] = np.argpartition(similar, -count)[:, -count:]
            cosines[rows] = np.take_along_axis(similar, others[rows], axis=1)
            advance(len(rows))
    related = cosines > _LEAST_COSINE
    ends = np.nonzero(related)[0], others[related]
    found = scipy.sparse.csr_array((cosines[related], ends), (size, size))
    return scipy.sparse.triu(found.maximum(found.T))


def network_of(
    source: str,
    language: Language,
    words: Sequence[str],
    weights: Mapping[str, scipy.sparse.coo_array],
) -> Network:
    """The words, and a relation for each entry of each named matrix."""
    builder = NetworkBuilder(source, language.code)
    number = np.array([builder.word(word) for word in words], np.int32)
    network, parts = builder.build(), list(weights.values())
    # Millions of relations are too many to give to the builder one by one.
    name = np.repeat(np.arange(len(parts), dtype=np.int32), [part.nnz for part in parts])
    no_concept = np.full(len(name), -1, np.int32)
    relations = attrs.evolve(
        network.relations,
        names=list(weights),
        name=name,
        from_word=number[np.concatenate([part.row for part in parts])],
        from_concept=no_concept,
        to_word=number[np.concatenate([part.col for part in parts])],
        to_concept=no_concept,
        pos=np.zeros(len(name), "U1"),
        weight=np.concatenate([part.data for part in parts], dtype=np.float32),
    )
    return attrs.evolve(network, relations=relations)
