"""Turn texts into the numbers of their tokens."""

import re
import struct
from collections.abc import Iterable

import numpy as np

from connote.model.arrays import Ints
from connote.texts.tokens import PAUSE, STOP, Tokenizer

END = 0
"""The number of the token that ends every text."""

_SPARE_CHUNKS = 50_000
"""Chunks that may be remembered beyond four for each token. There is no end to distinct chunks."""

_ENDINGS = ",.!?"
_pack = struct.Struct("i").pack


class Numbering(dict[str, bytes]):
    """From a chunk, which stands between two spaces, to the packed numbers of its tokens.

    Most chunks have come before, and for those no line of Python runs.
    """

    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokens: list[str] = []
        """Each distinct token, at its number."""
        self._numbers: dict[str, bytes] = {}
        self._split = tokenizer.tokens
        self._is_address = re.compile(r"@\w+|https?(?::.*)?").fullmatch
        self.number(["", STOP, PAUSE])

    def of_texts(self, texts: Iterable[str]) -> Ints:
        """The numbers of the texts' tokens, with END after each text. A line is a sentence."""
        if len(self) > 4 * len(self.tokens) + _SPARE_CHUNKS:
            self.clear()
        join, known, stop = b"".join, self.__getitem__, f" {STOP} "
        packed = [join(map(known, text.replace("\n", stop).split())) for text in texts]
        return _unpacked(_pack(END).join([*packed, b""]))

    def number(self, tokens: Iterable[str]) -> Ints:
        """The numbers of some tokens."""
        return _unpacked(b"".join(map(self._packed, tokens)))

    def __missing__(self, chunk: str) -> bytes:
        if chunk[0] in "@h" and self._is_address(chunk):
            return b""
        if chunk[-1] in _ENDINGS and (word := chunk.rstrip(_ENDINGS)).isalpha():
            packed = self[word] + self[chunk[len(word) :]]
        else:
            packed = b"".join(map(self._packed, self._split(chunk)))
        self[chunk] = packed
        return packed

    def _packed(self, token: str) -> bytes:
        packed = self._numbers.get(token)
        if packed is None:
            packed = self._numbers[token] = _pack(len(self.tokens))
            self.tokens.append(token)
        return packed


def _unpacked(packed: bytes) -> Ints:
    return np.frombuffer(packed, np.intc).astype(np.intp)
