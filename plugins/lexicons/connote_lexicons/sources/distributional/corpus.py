"""A file of texts, as the words that stand together and the words that are used alike."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar

import attrs
import numpy as np
import scipy
from attrs.validators import ge, le

from connote import ConnoteError, Floats, Language, Network, progress, texts
from connote.tables import TableOptions
from connote_lexicons.sources.distributional.neighbours import (
    MOST_NEIGHBOURS,
    MOST_WORDS,
    is_word,
    nearest,
    network_of,
)

CONTEXT_POWER = 0.75
"""Contexts' counts are raised to this power, or rare ones would have the highest PMI."""
SINGULAR_POWER = 0.5
"""Dimensions are weighed by this power of their singular values."""

_TOKEN = r"""
    (?: https?:// | www\. | @ ) \S*                                  # links and handles
  | </? [a-z] [^<>]{0,200} > | & \#? \w+ ;                            # HTML's tags and entities
  | ( [\p{L}\d] (?: [\p{L}\p{M}\d\u200c\u200d] | ['·-] (?=\p{L}) )* )
"""
_WORDS_AT_ONCE = 1_000_000
_LONGEST_MEAN_WORD = 6
"""In a language without spaces, runs of letters that are longer on average are clauses."""


@attrs.frozen
class Corpus(TableOptions):
    """A file of texts. Words that are used alike become neighbours, by PPMI and SVD.

    It also counts how often each two words stand together, which the scorer `so-pmi` reads.
    """

    name: ClassVar[str] = "corpus"
    path: Path
    """A text on each line, or any table of texts that `connote apply` reads."""
    text: str | None = None
    """The texts' column, as `--text` names it. By default the only one, or the one named `text`."""
    language: Language | None = None
    """By default, the recipe's."""
    min_count: int = attrs.field(default=5, validator=ge(1))
    """Words that occur less often are left out."""
    words: int = attrs.field(default=50_000, validator=[ge(2), le(MOST_WORDS)])
    """At most this many of the commonest words are kept, up to 500,000."""
    window: int = attrs.field(default=4, validator=[ge(1), le(50)])
    """How many of the kept words on each side stand together with a word, up to 50."""
    dimensions: int = attrs.field(default=100, validator=[ge(1), le(1000)])
    """The length of a word's vector, up to 1,000."""
    neighbours: int = attrs.field(default=25, validator=[ge(1), le(MOST_NEIGHBOURS)])
    """How many of its nearest words each word is joined to, up to 200."""

    def read(self, language: Language) -> Network:
        language = self.language or language
        # The file is read twice, so that memory holds the counts and never the texts.
        words = self._vocabulary(language)
        counts = cooccurrences(self._texts(language, "Counting pairs"), words, self.window)
        if not counts.nnz:
            raise ConnoteError(f"No text of {self.path} has two different words to relate.")
        with progress.task("Making word vectors"):
            vectors = reduced(ppmi(counts), self.dimensions)
        weights = {
            "neighbour": nearest(vectors, self.neighbours),
            "cooccurrence": scipy.sparse.triu(counts),
        }
        return network_of(self.name, language, words, weights)

    def _vocabulary(self, language: Language) -> list[str]:
        counts = Counter(word for text in self._texts(language, "Counting words") for word in text)
        letters = sum(len(word) * count for word, count in counts.items())
        if not language.spaced and letters > _LONGEST_MEAN_WORD * counts.total():
            raise ConnoteError(
                f"{self.path} has no spaces between its words. Put them in with a word segmenter "
                f"for {language.name}, since 'corpus' has no dictionary to find words by."
            )
        ranked = sorted(counts, key=lambda word: (-counts[word], word))
        words = [it for it in ranked if counts[it] >= self.min_count and is_word(it)][: self.words]
        if len(words) < 2:
            raise ConnoteError(
                f"{self.path} has fewer than two words that occur {self.min_count} times or more. "
                "Give more texts, or lower the source's `min_count`."
            )
        return words

    def _texts(self, language: Language, task: str) -> Iterator[list[str]]:
        import regex

        tokens = regex.compile(_TOKEN, regex.VERBOSE).findall
        options = {name: getattr(self, name) for name in attrs.fields_dict(TableOptions)}
        with progress.task(task) as advance:
            for text in texts.read_texts(self.path, column=self.text, language=language, **options):
                yield [*filter(None, tokens(language.fold(unicodedata.normalize("NFC", text))))]
                advance(1)


def cooccurrences(
    documents: Iterable[Sequence[str]], words: Sequence[str], window: int
) -> scipy.sparse.csr_array:
    """How often each two different words stand within `window` of each other in one text."""
    shape = len(words), len(words)
    counts = scipy.sparse.csr_array(shape)
    for batch in _numbered(documents, words, gap=window):
        row = np.array(batch, np.int32)
        for distance in range(1, window + 1):
            first, second = row[:-distance], row[distance:]
            keep = (first >= 0) & (second >= 0) & (first != second)
            pairs = first[keep], second[keep]
            counts = counts + scipy.sparse.csr_array((np.ones(keep.sum()), pairs), shape)
    return (counts + counts.T).tocsr()


def _numbered(
    documents: Iterable[Sequence[str]], words: Sequence[str], gap: int
) -> Iterator[list[int]]:
    """Batches of the words' numbers, with `gap` times -1 after each text."""
    number = {word: place for place, word in enumerate(words)}
    batch: list[int] = []
    for text in documents:
        batch += [number[word] for word in text if word in number] + [-1] * gap
        if len(batch) >= _WORDS_AT_ONCE:
            yield batch
            batch = []
    yield batch


def ppmi(counts: scipy.sparse.csr_array) -> scipy.sparse.csr_array:
    """The pointwise mutual information of each word (row) and context, where it is positive."""
    pairs, totals = counts.tocoo(), counts.sum(axis=1)
    contexts = totals**CONTEXT_POWER / (totals**CONTEXT_POWER).sum()
    pmi = np.log2(pairs.data / totals[pairs.row] / contexts[pairs.col]).astype(np.float32)
    positive = pmi > 0
    ends = pairs.row[positive], pairs.col[positive]
    return scipy.sparse.csr_array((pmi[positive], ends), counts.shape)


def reduced(matrix: scipy.sparse.csr_array, dimensions: int) -> Floats:
    """A short vector for each row, by truncated singular value decomposition."""
    size = matrix.shape[0]
    if size <= 2 * dimensions:  # ARPACK needs room beyond the vectors that it finds
        left, singular, _ = np.linalg.svd(matrix.toarray())
    else:
        start = np.random.default_rng(0).standard_normal(size).astype(matrix.dtype)
        left, singular, _ = scipy.sparse.linalg.svds(matrix, dimensions, v0=start)
    vectors: Floats = left[:, :dimensions] * singular[:dimensions] ** SINGULAR_POWER
    # A row with no context would otherwise point wherever rounding errors lead.
    vectors[matrix.sum(axis=1) == 0] = 0
    return vectors
