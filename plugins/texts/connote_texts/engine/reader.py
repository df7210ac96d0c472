"""Read texts: run the kernel's steps, and tell it between them about what is new to it."""

import atexit
import threading
import weakref
from collections.abc import Sequence

import numpy as np

from connote import Entries, Flags, Floats, Ints, Readings, TermColumns
from connote.texts import BETWEEN_TERMS, POLARITIES, TextScore
from connote_texts.engine import roles
from connote_texts.engine.alphabet import kinds_of_characters
from connote_texts.engine.chunks import ChunkTable
from connote_texts.engine.cleaning import cleaned
from connote_texts.engine.constants import Constants
from connote_texts.engine.forms import FormTable
from connote_texts.engine.kept import Kept
from connote_texts.engine.kernel import steps
from connote_texts.engine.listing import Listing
from connote_texts.engine.offsets import Rewritten
from connote_texts.engine.ratings import Ratings
from connote_texts.engine.splitting import Splitter
from connote_texts.engine.tables import Tables, arrays_of
from connote_texts.engine.words import Words
from connote_texts.engine.workspace import Shared, Workspace


class TextReader:
    """Reads texts with one lexicon, and remembers the words that it has met.

    Threads may read at once. One is in the kernel, while the others prepare a batch or use one.
    """

    def __init__(self, lexicon: Entries, constants: Constants) -> None:
        listing, kept = Listing.of(lexicon, constants), Kept(lexicon, constants)
        splitter = Splitter(lexicon, listing)
        tables = Tables.of(kept.arrays("tables", lambda: arrays_of(lexicon, listing, splitter)))
        shared = self._shared = Shared(constants)
        self._ratings = Ratings(listing)
        kinds = kinds_of_characters(
            splitter.kept_marks, splitter.has_numbers, self._ratings.initials
        )
        shared.alphabet.hold([kinds, tables.folded])
        for name, arrays in tables.tries.items():
            getattr(shared, name).hold(arrays)
        self._forms = FormTable(lexicon, Words(lexicon, listing, constants), tables, shared)
        self._chunks = ChunkTable(splitter, self._forms, shared)
        self._kept, self._idle, self._lock = kept, list[Workspace](), threading.Lock()
        _readers.add(self)

    def __del__(self) -> None:
        if hasattr(self, "_lock"):  # it was made whole
            self.keep_words()

    def keep_words(self) -> None:
        """Leave the listed words that were met in the cache, for later runs."""
        with self._lock:
            self._kept.save(self._forms, self._chunks, self._shared)
            self._chunks.words.clear()

    def read(self, texts: Sequence[str]) -> Readings:
        """The reading of each text."""
        return self.read_with_suspects(texts)[0]

    def read_with_suspects(self, texts: Sequence[str]) -> tuple[Readings, list[int]]:
        """The readings, and the places of texts so little known that they may be foreign."""
        work, size = self._workspace(), len(texts)
        rewritten = self._run(work, texts)
        readings = self._readings(work, size)
        count = work.batch.views.suspect_end[size - 1] if size else 0
        suspects = work.wanted.views.number[:count].tolist()
        self._idle.append(work)
        for text, changes in rewritten.items():
            if changes.steps:
                _move_offsets(readings, text, changes)
        return readings, suspects

    def score_with_suspicion(self, text: str) -> tuple[TextScore, bool]:
        """One text's score, and whether it is a suspect. Making arrays would double the time."""
        work = self._workspace()
        self._run(work, [text])
        score, polarity, words, positive, negative, *_ = work.by_text.views
        (form, weight, notes), end = work.by_term.views, work.batch.views.term_end[0]
        terms = TermColumns(form[:end], weight[:end], notes[:end])
        found = TextScore(
            score[0] if polarity[0] else None,
            POLARITIES[polarity[0]],
            words[0],
            positive[0],
            negative[0],
            BETWEEN_TERMS.join(self._forms.vocabulary.descriptions(terms)),
        )
        is_suspect = work.batch.views.suspect_end[0] > 0
        self._idle.append(work)
        return found, is_suspect

    def factors(self, readings: Readings, chosen: Flags) -> tuple[Floats, Ints]:
        """What the rules would multiply praise by in the place of some tokens, and their notes.

        `chosen` has an element for each of `readings.by_token`, and the results one for each token
        that it chooses. A name gets 0, and a denied token a factor below it.
        """
        tokens, work, places = readings.by_token, self._workspace(), np.flatnonzero(chosen)
        work.make_room(max(len(tokens.form), len(readings)))
        work.by_text.put(0, readings.by_text)
        weighed, size = work.by_token.arrays, len(tokens.form)
        weighed.role[:size], weighed.notes[:size] = tokens.role, 0
        weighed.role[places] |= roles.JUDGEMENT | roles.KNOWN
        own = self._shared.forms.arrays.weight[tokens.form]
        weighed.weight[:size] = np.where(tokens.form < 0, 0, own)
        weighed.weight[places] = 1
        work.run(steps.WEIGH_AGAIN, len(readings))
        found = weighed.weight[places], weighed.notes[places]
        self._idle.append(work)
        return found

    def _run(self, work: Workspace, texts: Sequence[str]) -> dict[int, Rewritten]:
        """Leave the results in the workspace, and give the texts that were cleaned first."""
        size, whole = len(texts), "".join(texts)
        if not self._shared.entry:
            self._expect(len(whole))
        work.load(whole, 0, size)
        lengths = work.batch.views.length
        for place, text in enumerate(texts):
            lengths[place] = len(text)
        rewritten: dict[int, Rewritten] = {}
        if count := work.run(steps.INSPECT, size):
            wanted = work.wanted.views.number[:count]
            rewritten = {place: cleaned(texts[place], self._ratings) for place in wanted}
            whole = _with_rewritten(work, whole, rewritten, size)
        with self._lock:
            if count := self._chunks.run(work, whole, size):
                self._forms.weigh_phrases(set(work.wanted.views.number[:count]))
                work.run(steps.WEIGH, size)
        return rewritten

    def _workspace(self) -> Workspace:
        try:
            return self._idle.pop()
        except IndexError:
            return Workspace(self._shared)

    def _expect(self, characters: int) -> None:
        with self._lock:
            if not self._shared.entry:
                self._shared.expect(characters)
                if self._shared.entry:  # Python would be slow to index them
                    self._kept.restore(self._forms, self._chunks)

    def _readings(self, work: Workspace, size: int) -> Readings:
        tokens = terms = sentences = 0
        if size:
            by_text, last = work.by_text.views, size - 1
            tokens, sentences = by_text.token_end[last], by_text.sentence_end[last]
            terms = work.batch.views.term_end[last]
        return Readings(
            self._forms.vocabulary,
            work.by_text.first(size),
            work.by_token.first(tokens),
            work.by_term.first(terms),
            work.by_sentence.first(sentences),
        )


_readers = weakref.WeakSet[TextReader]()


@atexit.register
def keep_words() -> None:
    """Leave in the cache the listed words that any reader has met."""
    for reader in list(_readers):
        reader.keep_words()


def _with_rewritten(work: Workspace, whole: str, rewritten: dict[int, Rewritten], size: int) -> str:
    """Put some texts' new characters after all the others, and give them all."""
    added, start = "".join(changes.text for changes in rewritten.values()), len(whole)
    work.load(added, start, size)
    batch = work.batch.views
    for text, changes in rewritten.items():
        batch.start[text], batch.length[text] = start, len(changes.text)
        start += len(changes.text)
    return whole + added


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
