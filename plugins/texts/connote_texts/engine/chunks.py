"""Scanning a batch, and splitting each chunk that has not come before."""

from connote import Ints
from connote_texts.engine.forms import FormTable
from connote_texts.engine.kernel import steps
from connote_texts.engine.splitting import FULL_STOP, Splitter
from connote_texts.engine.workspace import Workspace

_FIRST_ROOM = 1 << 10
_MOST_PIECES = 1_000_000
"""Pieces of chunks to remember. There is no end to distinct chunks, since links are among them."""


class ChunkTable:
    """Gives each chunk its pieces."""

    def __init__(self, splitter: Splitter, forms: FormTable, workspace: Workspace) -> None:
        self._splitter, self._forms, self._work = splitter, forms, workspace
        self._chunks = self._pieces = 0
        """How many are filled in."""
        self.words: dict[int, int] = {}
        """The key of each form that has been a whole chunk."""
        self.density = 1
        """No chunk has more pieces for each of its characters. One ligature can hold four words."""
        self._forget()

    def scan(self, whole: str, size: int) -> None:
        """Find the chunks of the batch, whose `size` texts make up `whole`."""
        work = self._work
        if self._chunks + self._pieces > _MOST_PIECES:
            self._forget()
        if work.counts.views.chunks[0] != self._chunks:  # the last batch was interrupted
            self._index(self._chunks, self._chunks)
        while work.run(steps.SCAN, size):
            count = work.counts.views.chunks[0]
            self._index(count, 4 * count)
        if (count := work.counts.views.chunks[0]) > self._chunks:
            self._split(whole, count)

    def add_words(self, keys: Ints, forms: Ints, lengths: Ints) -> None:
        """Enter chunks that are each one form, by the keys that an earlier scan gave them."""
        zeros, end = keys * 0, self._pieces + len(keys)
        self._work.pieces.put(self._pieces, [forms, zeros, lengths])
        self._work.chunks.put(
            self._chunks, [keys, zeros, zeros, range(self._pieces, end), zeros + 1]
        )
        self._chunks, self._pieces = self._chunks + len(keys), end
        self._index(self._chunks, self._chunks + _FIRST_ROOM)

    def _forget(self) -> None:
        """Keep only the chunk for the end of a line."""
        self._work.pieces.put(0, [[self._forms.numbers[FULL_STOP]], [0], [0]])
        self._work.chunks.put(0, [[-1], [0], [0], [0], [1]])
        self._chunks = self._pieces = 1
        self._index(1, _FIRST_ROOM)

    def _index(self, count: int, room: int) -> None:
        work = self._work
        work.counts.views.chunks[0] = count
        work.known.clear(2 * room + 1)
        work.chunks.reserve(work.known.capacity // 2)
        work.run(steps.INDEX)

    def _split(self, whole: str, count: int) -> None:
        chunks, new = self._work.chunks.views, slice(self._chunks, count)
        typed = [
            whole[start:end] for start, end in zip(chunks.start[new], chunks.end[new], strict=True)
        ]
        split = list(map(self._splitter.pieces, typed))
        numbers, place = self._forms.numbers, self._pieces
        if found := [piece for pieces in split for piece in pieces]:
            texts, starts, ends = zip(*found, strict=True)
            self._forms.meet(texts)
            self._work.pieces.put(place, [[numbers[text] for text in texts], starts, ends])
        for number, (chunk, pieces) in enumerate(zip(typed, split, strict=True), self._chunks):
            chunks.first_piece[number], chunks.pieces[number] = place, len(pieces)
            place += len(pieces)
            if len(pieces) > self.density * len(chunk):
                self.density = len(pieces)
            if pieces and pieces[0][0] == chunk:
                self.words[numbers[chunk]] = chunks.key[number]
        self._chunks, self._pieces = count, place
