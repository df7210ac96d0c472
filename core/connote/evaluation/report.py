"""The outcome of an experiment, or of measuring files."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

import attrs

from connote.building.recipe import file_seeder
from connote.data.contents import StrPath
from connote.data.outputs import output_file
from connote.errors import ConnoteError
from connote.evaluation import result_sections
from connote.evaluation.predictions import Predictions
from connote.evaluation.protocols import Run
from connote.evaluation.result import Result
from connote.framework.registry import SEEDER, registry
from connote.reports.page import as_json, html_page
from connote.reports.sections import Section
from connote.tables import protect, spreadsheet_csv

_COLUMNS = ("run", *attrs.fields_dict(Predictions))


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
        found = [Section("", notes=self.notes), *result_sections.summary(self.rows, self.unit)]
        if details:
            found += [it for row in self.rows for it in result_sections.details(row, self.unit)]
        return [it for it in (*found, *result_sections.closing(self.rows, self.skipped)) if it]

    def to_json(self) -> str:
        """Every figure in full. Shares are fractions, and what is undefined is null."""
        rows = [row.as_dict() for row in self.rows]
        document = {"title": self.title, "signature": self.signature, "rows": rows}
        return as_json(document | {"skipped": dict(self.skipped), "notes": list(self.notes)})

    def to_html(self) -> str:
        """A page that needs no other file."""
        return html_page(self.title, self.sections(), self.signature)

    def save_splits(self, folder: StrPath, *, force: bool = False) -> None:
        """Write `NAME.predictions.csv`, and `NAME.seeds-NN.csv` for each fold or draw."""
        try:
            Path(folder).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ConnoteError(f"Can't make the folder {folder}: {error.strerror}.") from error

        def write(row: Result, ending: str, text: str) -> None:
            path = Path(folder, f"{quote(row.name, safe=' ')}.{ending}.csv")
            with output_file(path, force=force) as file:
                file.write(text.encode())

        seeder = registry().get(SEEDER, file_seeder())
        for row in self.rows:
            write(row, "predictions", _predictions_table(row.runs))
            for run in (it for it in row.runs if it.seeds):
                write(row, f"seeds-{run.number:02}", seeder.as_csv(run.seeds))


def _predictions_table(runs: Sequence[Run]) -> str:
    rows = (
        (run.number, protect(word), *labels, "" if math.isnan(score) else score)
        for run in runs
        for word, *labels, score in map(dict.values, run.predictions.rows())
    )
    return spreadsheet_csv([_COLUMNS, *rows], "\n")
