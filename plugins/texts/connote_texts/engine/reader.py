"""Read texts: run the kernel's steps, and tell it between them about what is new to it."""

import atexit
import threading
import weakref
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from connote import Entries, Flags, Floats, Ints, Readings
from connote_texts.engine import roles
from connote_texts.engine.alphabet import kinds_of_characters
from connote_texts.engine.chunks import ChunkTable
from connote_texts.engine.cleaning import cleaned
from connote_texts.engine.constants import Constants
from connote_texts.engine.forms import FormTable
from connote_texts.engine.kept import Kept
from connote_texts.engine.kernel import steps
from connote_texts.engine.kernel.situations import MOST_TRIES
from connote_texts.engine.listing import Listing
from connote_texts.engine.offsets import Rewritten
from connote_texts.engine.ratings import Ratings
from connote_texts.engine.splitting import Splitter
from connote_texts.engine.tables import Tables, arrays_of
from connote_texts.engine.words import Words
from connote_texts.engine.workspace import Workspace


class TextReader:
    """Reads texts with one lexicon, and remembers the words that it has met."""

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        listing, kept = Listing.of(lexicon, constants), Kept(lexicon, constants)
        splitter = Splitter(lexicon, listing)
        tables = Tables.of(kept.arrays("tables", lambda: arrays_of(lexicon, listing, splitter)))
        work = self._work = Workspace(constants)
        self._ratings = Ratings(listing)
        kinds = kinds_of_characters(splitter.kept_marks, self._ratings.initials)
        work.alphabet.hold([kinds, tables.folded])
        work.tries.clear(MOST_TRIES)
        for name, arrays in tables.hashed.items():
            getattr(work, name).hold(arrays)
        self._forms = FormTable(lexicon, Words(lexicon, listing, constants), tables, work)
        self._chunks = ChunkTable(splitter, self._forms, work)
        self._kept, self._is_restored = kept, False
        self._lock = threading.Lock()
        _readers.add(self)

    def __del__(self) -> None:
        if hasattr(self, "_lock"):  # it was made whole
            self.keep_words()

    def keep_words(self) -> None:
        """Leave the listed words that were met in the cache, for later runs."""
        self._kept.save(self._forms, self._chunks, self._work)
        self._chunks.words.clear()

    def read(self, texts: Sequence[str]) -> Readings:
        """The reading of each text."""
        with self._lock:
            work, size = self._work, len(texts)
            whole = "".join(texts)
            work.expect(len(whole))
            if work.is_compiled and not self._is_restored:  # Python would be slow to index them
                self._is_restored = True
                self._kept.restore(self._forms, self._chunks)
            self._load(texts, whole)
            rewritten: dict[int, Rewritten] = {}
            if count := work.run(steps.INSPECT, size):
                texts = list(texts)
                for text in work.wanted.views.number[:count]:
                    rewritten[text] = cleaned(texts[text], self._ratings)
                    texts[text] = rewritten[text].text
                self._load(texts, whole := "".join(texts))
            self._chunks.scan(whole, size)
            self._make_room(self._chunks.density * len(whole) + size)
            if count := work.run(steps.JOIN, size):
                self._forms.weigh_phrases(set(work.wanted.views.number[:count]))
            readings = self._readings(size, work.run(steps.WEIGH, size))
        for text, changes in rewritten.items():
            if changes.steps:
                _move_offsets(readings, text, changes)
        return readings

    def factors(self, readings: Readings, chosen: Flags) -> tuple[Floats, Ints]:
        """What the rules would multiply praise by in the place of some tokens, and their notes.

        `chosen` has an element for each of `readings.by_token`, and the results one for each token
        that it chooses. A name gets 0, and a denied token a factor below it.
        """
        tokens, work = readings.by_token, self._work
        role = np.where(chosen, tokens.role | roles.JUDGEMENT | roles.KNOWN, tokens.role)
        with self._lock:
            weight = np.where(tokens.form < 0, 0, work.forms.arrays.weight[tokens.form])
            weight[chosen] = 1
            work.by_text.put(0, readings.by_text)
            work.by_token.put(0, tokens._replace(role=role, weight=weight, notes=tokens.notes * 0))
            work.run(steps.WEIGH_AGAIN, len(readings))
            weighed, places = work.by_token.arrays, np.flatnonzero(chosen)
            return weighed.weight[places], weighed.notes[places]

    def _load(self, texts: Sequence[str], whole: str) -> None:
        work = self._work
        self._make_room(len(whole) + len(texts))
        codes = memoryview(whole.encode("utf-32", "surrogatepass")).cast("I")
        work.characters.views.code[: len(whole)] = codes[1:]  # the first gives the order of bytes
        work.batch.arrays.character_end[: len(texts)] = list(accumulate(map(len, texts)))

    def _make_room(self, size: int) -> None:
        """Nothing in a batch outnumbers its characters. Memory that stays unused costs nothing."""
        work = self._work
        if size > work.characters.capacity:
            work.characters.reserve(size)
            for table in (work.batch, work.found, work.wanted):
                table.reserve(size)
            for table in (work.by_text, work.by_token, work.by_term, work.by_sentence):
                table.clear(size)

    def _readings(self, size: int, terms: int) -> Readings:
        work = self._work
        ends = work.by_text.views
        tokens, sentences = (
            (ends.token_end[size - 1], ends.sentence_end[size - 1]) if size else (0, 0)
        )
        return Readings(
            self._forms.vocabulary,
            work.by_text.first(size),
            work.by_token.first(tokens),
            work.by_term.first(terms),
            work.by_sentence.first(sentences),
        )


_readers = weakref.WeakSet[TextReader]()


@atexit.register
def _keep_words() -> None:
    for reader in list(_readers):
        reader.keep_words()


def _move_offsets(readings: Readings, text: int, changes: Rewritten) -> None:
    """Make a text's offsets those of the text as it was typed."""
    assert readings.by_sentence is not None
    by_text = readings.by_text
    for table, ends in (
        (readings.by_token, by_text.token_end),
        (readings.by_sentence, by_text.sentence_end),
    ):
        own = slice(ends[text - 1] if text else 0, ends[text])
        table.start[own], table.end[own] = changes.typed(table.start[own], table.end[own])
