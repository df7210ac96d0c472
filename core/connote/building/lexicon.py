"""A polarity lexicon: its rows, with the refiners and the rules for texts that go with them."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, cast, overload

import attrs

from connote import data
from connote.building import saving
from connote.building.dimensions import rater
from connote.building.lexicon_settings import Settings
from connote.building.recipe import default_text_rules
from connote.data.contents import StrPath
from connote.data.outputs import running
from connote.errors import ConnoteError
from connote.framework import contracts
from connote.framework.components import Refiner, TextRules
from connote.framework.dimension import Dimension
from connote.framework.optional import AdaptsLexicons, ScoresTopics, WrapsRules
from connote.framework.writers import writer_for
from connote.model.arrays import Arrays
from connote.model.entries import Entries
from connote.model.polarity import Basis
from connote.model.provenance import Provenance
from connote.model.readings import Readings
from connote.model.rows import Entry, Rows
from connote.tables.values import is_missing
from connote.texts.scoring import TextScore, apply, rows_by
from connote.texts.units import Unit


@attrs.frozen(eq=False, slots=False, repr=False)
class Lexicon(Entries):
    """Indexing gives the words that have rows, exactly as spelled. `lookup` answers any word."""

    refiners: Sequence[Refiner] = ()
    provenance: Provenance | None = None
    """Where it came from. None for a word list, and for a file that doesn't say."""
    texts: TextRules = attrs.field(factory=default_text_rules, kw_only=True)
    """The rules by which it scores texts."""
    dimensions: tuple[Dimension, ...] = attrs.field(default=(), kw_only=True)
    """What it rates besides polarity. An entry has its ratings among its `details`."""

    @overload
    def apply(self, texts: str | None) -> TextScore: ...  # type: ignore[overload-overlap]
    @overload
    def apply(self, texts: Iterable[str | None]) -> list[TextScore]: ...
    def apply(self, texts: Iterable[str | None] | None) -> TextScore | list[TextScore]:
        """The score of a text, or of each of many. docs/texts.md gives the rules."""
        if isinstance(texts, str) and not is_missing(texts):
            score: TextScore | None = self._reader.score_of_one(texts)
            if score:
                return score
        return apply(self, texts)

    def split(
        self, texts: Iterable[str | None], by: str | Unit = "text", *, about: Any = None
    ) -> list[Any]:
        """A named tuple for each `"sentence"` or `"word"` of some texts, or each topic `about`."""
        return rows_by(self, texts, self.unit(by, about))

    def frame(
        self, column: Any, by: str | Unit = "text", *, about: Any = None, about_column: Any = None
    ) -> Any:
        """The scores of a pandas, polars or Arrow column, as a frame of that kind and index."""
        from connote.texts.frames import frame

        return frame(self, column, self.unit(by, about, about_column), about_column)

    def unit(self, by: str | Unit, about: Any = None, about_column: Any = None) -> str | Unit:
        """What a row stands for under these options. docs/topics.md describes the last two."""
        if about is None and about_column is None:
            return by
        if not isinstance(self.texts, ScoresTopics):
            raise ConnoteError(f"The rules for texts '{self.texts.name}' know nothing of topics.")
        return cast(Unit, self.texts.about(self, about, by, about_column is not None))

    def adapt(
        self,
        texts: Iterable[str | None],
        labels: Iterable[object] | None = None,
        *,
        scale: tuple[float, float] | None = None,
    ) -> Lexicon:
        """A new lexicon, fitted to these texts. docs/adapt.md says how.

        A label is `positive`, `negative`, `neutral`, a rating on `scale`, or None for no label.
        """
        if not isinstance(self.texts, AdaptsLexicons):
            raise ConnoteError(f"The rules for texts '{self.texts.name}' can't adapt a lexicon.")
        adapted: Lexicon = self.texts.adapt(self, texts, labels, scale)
        return adapted

    def __getstate__(self) -> bytes:
        """It pickles as its fields, compressed, and without what it has looked up since."""
        fields = attrs.asdict(self, recurse=False)
        return zlib.compress(pickle.dumps(fields, pickle.HIGHEST_PROTOCOL), 1)

    def __setstate__(self, state: bytes) -> None:
        vars(self).update({"dimensions": ()} | pickle.loads(zlib.decompress(state)))

    def __deepcopy__(self, memo: object) -> Lexicon:
        return self  # It never changes, and scikit-learn copies its parameters for every fold.

    @property
    def settings(self) -> Settings:
        """What its file keeps besides the rows."""
        return Settings(
            refiners=tuple(self.refiners),
            texts=self.texts,
            provenance=self.provenance,
            dimensions=self.dimensions,
        )

    @cached_property
    def works_in_threads(self) -> bool:
        """Whether many texts may be shared between threads. All its parts must say so."""
        return all(map(contracts.works_in_threads, (self.texts, self.language, *self.refiners)))

    @cached_property
    def read(self) -> Callable[[Sequence[str]], Readings]:
        """A function from a list of texts to their readings, which have every token and term."""
        return self._reader.read

    @cached_property
    def _reader(self) -> contracts.CheckedReader:
        return contracts.CheckedReader(self.texts, self, in_threads=self.works_in_threads)

    @cached_property
    def scan(self) -> Callable[[Sequence[str]], Readings]:
        """`read` without any slow second opinion, for when only the words and offsets matter."""
        if isinstance(self.texts, WrapsRules):
            return contracts.CheckedReader(self.texts.plain, self, in_threads=False).read
        return self.read

    def lookup_all(self, words: Iterable[str]) -> Rows:
        """Like `lookup` for each word in turn, and much faster."""
        rows = super().lookup_all(words)
        return rater().answer(rows, self) if self.dimensions else rows

    def answers(self, words: list[str], *, guessing: bool = True) -> list[Entry | None]:
        """What the refiners say of words that have no row, with or without those that guess."""
        return contracts.answers(self.refiners, words, self, guessing=guessing)

    def refined(self, rows: Rows) -> Rows:
        """The rows, once each refiner has had its turn."""
        for refiner in self.refiners:
            rows = contracts.refine(refiner, rows, self)
        return rows

    def _kept(self, name: str, make: Callable[[], Arrays]) -> Arrays:
        return data.cached("lexicons", name + self.key, make) if self.key else make()

    def save(
        self,
        path: StrPath,
        format: str | None = None,
        *,
        details: bool = False,
        force: bool = False,
    ) -> None:
        """Write the lexicon in a format, which by default the file's extension chooses.

        Without `force` it replaces only an unchanged lexicon, built or adapted as this one is.
        """
        file, settings = Path(path), self.settings
        writer = writer_for(file, format)
        is_fitted = self.provenance is not None and bool(self.provenance.fits)
        with running("adapt" if is_fitted or Basis.CORPUS in self.rows.basis else "build"):
            saving.write(
                self.rows,
                self.language,
                file,
                writer,
                details=details,
                settings=settings,
                force=force,
            )
