"""Where a lexicon came from. It travels with the lexicon, in its file too."""

from __future__ import annotations

import math
from collections.abc import Mapping

import attrs


def _defined(measures: Mapping[str, float]) -> dict[str, float]:
    return {name: float(value) for name, value in measures.items() if not math.isnan(value)}


@attrs.frozen(kw_only=True)
class Fit:
    """What a lexicon was adapted to. It holds counts, and nothing of the texts."""

    texts: int
    """How many distinct texts."""
    labelled: int = 0
    """How many of them had a label."""
    words: int = 0
    """How many words changed."""
    checksum: str = ""
    """Of the texts and their labels."""
    before: dict[str, float] = attrs.field(factory=dict, converter=_defined)
    """Measures such as `accuracy` on the labelled texts, as fractions, before adapting."""
    after: dict[str, float] = attrs.field(factory=dict, converter=_defined)
    """The same after adapting, by cross-validation. One that is undefined is left out."""


@attrs.frozen(kw_only=True)
class Provenance:
    """How a lexicon was made. It names a user's files, but never says where they lie."""

    signature: str = ""
    """One line that names the version, the components, their options and the data."""
    command: str = ""
    """The one that builds it again, if the recipe is its language's default."""
    recipe: str = ""
    """The TOML that builds it again, as it was before any adapting, in a folder with its files."""
    credits: list[dict[str, str]] = attrs.field(factory=list)
    """The `name`, `licence`, `citation` and `checksum` of each file or work that it draws on.

    A user's file has no licence, and a work that is no file by itself has no checksum.
    """
    notes: list[str] = attrs.field(factory=list)
    """What the sources said as they were read."""
    seeds: str = ""
    """The seeder's name, such as `vader` or `projection of vader`."""
    model_labelled: bool = False
    """Whether a language model labelled the seeds."""
    seeds_used: int = 0
    seeds_missing: list[str] = attrs.field(factory=list)
    """The seeds that the graph lacks. A file doesn't keep them."""
    corrected: int = 0
    """How many of its words people have corrected."""
    edited: bool = False
    """Whether somebody has changed, added or removed rows in its file."""
    fits: tuple[Fit, ...] = attrs.field(default=(), converter=tuple[Fit, ...])
    """One for each time that it was adapted, the oldest first."""

    def with_fit(self, fit: Fit) -> Provenance:
        """The provenance once the lexicon is adapted."""
        return attrs.evolve(self.signed(f"adapted:{fit.checksum}"), fits=(*self.fits, fit))

    def signed(self, step: str) -> Provenance:
        """A copy whose signature also names a step that came after the build."""
        return attrs.evolve(self, signature=f"{self.signature}|{step}".removeprefix("|"))
