"""The outcome of an experiment, or of measuring files."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from connote.data.reading import StrPath
from connote.evaluation.page import page
from connote.evaluation.result import Result
from connote.evaluation.sections import Section, sections
from connote.evaluation.splits import save_splits


@attrs.frozen(eq=False)
class Report:
    """Results, which indexing gives by name."""

    title: str
    signature: str
    """One line that names the versions, data, options and random seeds."""
    rows: Sequence[Result]
    notes: Sequence[str] = ()
    skipped: Mapping[str, str] = attrs.field(factory=dict)
    """The optional variants that didn't run, each with the reason."""
    unit: str = "words"
    """What was judged: `words` or `texts`."""

    def __getitem__(self, name: str) -> Result:
        return {row.name: row for row in self.rows}[name]

    def sections(self, *, details: bool = True) -> list[Section]:
        """What a person reads. `details` adds each row's confusion matrix and worst errors."""
        return sections(self.rows, self.notes, self.skipped, self.unit, details=details)

    def to_json(self) -> str:
        """Every figure in full. Shares are fractions, and what is undefined is null."""
        document = {
            "title": self.title,
            "signature": self.signature,
            "rows": [row.as_dict() for row in self.rows],
            "skipped": dict(self.skipped),
            "notes": list(self.notes),
        }
        return json.dumps(_without_nan(document), indent=2, ensure_ascii=False) + "\n"

    def to_html(self) -> str:
        """A page that needs no other file."""
        return page(self.title, self.sections(), self.signature)

    def save_splits(self, folder: StrPath) -> None:
        """Write each row's folds, seeds and predictions, for another method to run on."""
        save_splits(self.rows, Path(folder))


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nan(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(item) for item in value]
    return None if isinstance(value, float) and math.isnan(value) else value
