"""Word vectors in the text formats of word2vec, fastText and GloVe."""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import attrs
import numpy as np
from attrs.validators import ge, le

from connote import ConnoteError, Floats, Language, Network
from connote.tables import malformed
from connote_lexicons.sources.distributional.neighbours import (
    MOST_NEIGHBOURS,
    MOST_WORDS,
    is_word,
    nearest,
    network_of,
)
from connote_lexicons.sources.lines import stream_lines

_HEADER = rb"\d+\s+(\d+)"
"""The numbers of words and of dimensions. GloVe's files lack it."""
_NUMBER = rb"[ \t]+[-+]?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?"
_END_OF_SENTENCE = "</s>"


@attrs.frozen
class Vectors:
    """Word vectors from word2vec, fastText or GloVe, as text. Near words become neighbours."""

    name: ClassVar[str] = "vectors"
    path: Path
    """A word and its numbers on each line, commonest words first."""
    language: Language | None = None
    """By default, the recipe's."""
    words: int = attrs.field(default=50_000, validator=[ge(2), le(MOST_WORDS)])
    """Reading stops after this many words, up to 500,000."""
    neighbours: int = attrs.field(default=25, validator=[ge(1), le(MOST_NEIGHBOURS)])
    """How many of its nearest words each word is joined to, up to 200."""

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        # Without the header, only a long row of numbers tells vectors from a table of ratings.
        with_header = rb"(?:\xef\xbb\xbf)?\s*%b\s*\n\S+(?:%b){2}" % (_HEADER, _NUMBER)
        return bool(re.match(with_header, head) or re.match(rb"\s*\S+(?:%b){10}" % _NUMBER, head))

    def read(self, language: Language) -> Network:
        language = self.language or language
        vectors: dict[str, Floats] = {}
        cut_short = 0
        for spelling, vector in self._rows():
            if spelling is None:
                cut_short += 1
                continue
            word = language.fold(spelling)
            # *turkey* stands for itself, even if *Turkey* came first.
            if is_word(word) and word != _END_OF_SENTENCE:
                vectors[word] = vector if word == spelling else vectors.get(word, vector)
            if len(vectors) == self.words:
                break
        if len(vectors) < 2:
            raise ConnoteError(f"{self.path} has fewer than two words with vectors.")
        neighbours = nearest(np.stack(list(vectors.values())), self.neighbours)
        network = network_of(self.name, language, list(vectors), {"neighbour": neighbours})
        if cut_short:
            network.notes.append(
                f"{self.path.name}: skipped {cut_short:,} word(s) cut off inside a character."
            )
        if len(vectors) == self.words:
            network.notes.append(
                f"{self.path.name}: read up to its first {self.words:,} words. "
                "The source's `words` sets how many."
            )
        return network

    def _rows(self) -> Iterator[tuple[str | None, Floats]]:
        dimensions = 0
        for number, line in stream_lines(self.path):
            if not dimensions:
                header = re.fullmatch(_HEADER, line)
                dimensions = int(header[1]) if header else sum(map(_is_number, line.split()[1:]))
                if header:
                    continue
            try:
                yield _row(line, dimensions)
            except ValueError as error:
                numbers = f"{dimensions} numbers" if dimensions > 1 else "its vector"
                expected = f"a word and {numbers}, as text in UTF-8 (a binary model can't be read)"
                shown = line[:100].decode(errors="replace")
                raise malformed(self.path, number, shown, expected) from error


def _row(line: bytes, dimensions: int) -> tuple[str | None, Floats]:
    """A word, which may hold spaces, and its vector. Any other line is a ValueError.

    word2vec cuts a long word at a number of bytes. If that splits a character, the word is None.
    """
    fields = line.split()
    word, vector = fields[:-dimensions], np.array(fields[-dimensions:], float)
    in_range = (np.abs(vector) < 1e18).all()  # so that squares fit 32 bits; NaN fails too
    if dimensions < 2 or not word or not in_range or (word[1:] and _is_fraction(word[-1])):
        raise ValueError
    spelling, used = codecs.utf_8_decode(joined := b" ".join(word), "strict", False)
    if used < len(joined):
        return None, vector
    spelling = spelling.replace("_", " ").strip()
    return unicodedata.normalize("NFC", spelling), vector.astype(np.float32)


def _is_number(field: bytes) -> bool:
    return bool(re.fullmatch(_NUMBER, b" " + field))


def _is_fraction(field: bytes) -> bool:
    """*windows 7* is a word, but *good 0.25* is one with a number too many."""
    return _is_number(field) and not field.isdigit()
