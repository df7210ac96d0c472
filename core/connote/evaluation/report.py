"""The outcome of an experiment, or of measuring files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import attrs

from connote.data.reading import StrPath
from connote.evaluation.result import Result
from connote.evaluation.result_sections import sections
from connote.evaluation.splits import save_splits
from connote.reports.page import as_json, html_page
from connote.reports.sections import Section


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
        return as_json(document)

    def to_html(self) -> str:
        """A page that needs no other file."""
        return html_page(self.title, self.sections(), self.signature)

    def save_splits(self, folder: StrPath, *, force: bool = False) -> None:
        """Write each row's folds, seeds and predictions, for another method to run on."""
        save_splits(self.rows, Path(folder), force=force)
