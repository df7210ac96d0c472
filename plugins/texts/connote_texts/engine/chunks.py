"""The table of chunks: splitting each chunk that has not come before, and keeping its pieces."""

from connote import Ints
from connote_texts.engine.forms import FormTable
from connote_texts.engine.kernel import steps
from connote_texts.engine.kernel.hashing import NONE
from connote_texts.engine.kernel.scan import LINE_END
from connote_texts.engine.splitting import FULL_STOP, Splitter
from connote_texts.engine.workspace import Shared, Workspace

_MOST_PIECES = 1_000_000
"""Chunks and pieces to remember. There is no end to distinct chunks, since links are among them."""
_LEAST_ROOM = 1 << 10


class ChunkTable:
    """Gives each chunk its pieces. Only one thread at a time may use it."""

    def __init__(self, splitter: Splitter, forms: FormTable, shared: Shared) -> None:
        self._splitter, self._forms, self._shared = splitter, forms, shared
        self._chunks = self._pieces = 0
        """How many are filled in."""
        self._density = 1
        """No chunk has more pieces for each of its characters. One ligature can hold four words."""
        self.words: dict[int, int] = {}
        """The key of each form that has been a whole chunk."""
        self._forget()

    def run(self, work: Workspace, whole: str, size: int) -> int:
        """Take the steps from SCAN on, with `size` texts whose characters are `whole`.

        Give how many phrases are wanted, before WEIGH can be taken.
        """
        if self._chunks + self._pieces > _MOST_PIECES:
            self._forget()
        step, known, known_count = steps.SCAN, self._shared.known, self._shared.known_count.views
        while True:
            # The counts differ where chunks were forgotten or restored, or a batch was interrupted.
            if known_count.value[0] != self._chunks or 2 * self._chunks >= known.capacity:
                self._index(work)
            work.make_room(self._density * len(whole) + size)
            count, step = work.run(step, size), steps.LOOK_UP
            if known_count.value[0] == self._chunks:
                return count
            found, new = work.found.views, work.wanted.views.number[:count]
            typed = [whole[found.start[place] : found.end[place]] for place in new]
            self._add(typed, [found.key[place] for place in new])

    def add_words(self, keys: Ints, forms: Ints) -> None:
        """Enter chunks that are each one form, by the keys that an earlier scan gave them."""
        self._shared.chunks.put(self._chunks, [keys, forms, 0, 0])
        self._chunks += len(keys)

    def _forget(self) -> None:
        """Keep only the chunk for the end of a line."""
        self._shared.chunks.put(0, [[LINE_END], self._forms.numbers[FULL_STOP], 0, 0])
        self._chunks, self._pieces = 1, 0

    def _index(self, work: Workspace) -> None:
        self._shared.known_count.views.value[0] = 0
        self._shared.known.clear(3 * self._chunks + _LEAST_ROOM)
        self._shared.known.views.size[0] = self._shared.known.capacity
        work.run(steps.INDEX, self._chunks)

    def _add(self, typed: list[str], keys: list[int]) -> None:
        split = list(map(self._splitter.pieces, typed))
        self._forms.meet([text for pieces in split for text, _, _ in pieces])
        numbers, rows = self._forms.numbers, []
        parts: list[tuple[int, int, int]] = []
        for chunk, key, pieces in zip(typed, keys, split, strict=True):
            if len(pieces) == 1 and pieces[0][1:] == (0, len(chunk)):
                rows.append((key, numbers[pieces[0][0]], 0, 0))
            else:
                rows.append((key, NONE, self._pieces + len(parts), len(pieces)))
                parts += [(numbers[text], start, end) for text, start, end in pieces]
            if len(pieces) > self._density * len(chunk):
                self._density = len(pieces)
            if pieces and pieces[0][0] == chunk:
                self.words[numbers[chunk]] = key
        self._shared.chunks.put_rows(self._chunks, rows)
        if parts:
            self._shared.pieces.put_rows(self._pieces, parts)
        self._chunks, self._pieces = self._chunks + len(rows), self._pieces + len(parts)
