"""A polarity lexicon: a read-only mapping from words to entries, which can also look further."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, overload

import attrs

from connote.building import saving
from connote.building.provenance import Provenance
from connote.data.reading import StrPath
from connote.framework import contracts
from connote.framework.components import Refiner
from connote.model.entries import Entries
from connote.model.rows import Rows

if TYPE_CHECKING:
    from connote.texts import TextScore


@attrs.frozen(eq=False, slots=False, repr=False)
class Lexicon(Entries):
    """Indexing gives the words that have rows, exactly as spelled. `lookup` answers any word."""

    refiners: Sequence[Refiner] = ()
    provenance: Provenance | None = None
    """How it was built; None for one that was loaded from a file."""

    @overload
    def apply(self, texts: str) -> TextScore: ...  # type: ignore[overload-overlap]
    @overload
    def apply(self, texts: Iterable[str | None]) -> list[TextScore]: ...
    def apply(self, texts: Iterable[str | None]) -> TextScore | list[TextScore]:
        """The score of a text, or of each of many. docs/texts.md gives the rules."""
        from connote.texts import apply

        return apply(self, texts)

    def refined(self, rows: Rows) -> Rows:
        """The rows, once each refiner has had its turn."""
        for refiner in self.refiners:
            rows = contracts.refine(refiner, rows, self)
        return rows

    def save(self, path: StrPath, format: str | None = None, *, details: bool = False) -> None:
        """Write the lexicon in a format, which by default the file's extension chooses."""
        saving.save(self.rows, self.language, Path(path), format, details=details)
