"""The rows that survey tools put between the header and the first respondent."""

import re
from collections.abc import Sequence
from typing import Any

from connote.tables.grid import text_of
from connote.tables.names import key
from connote.tables.values import is_missing

MOST_ROWS = 2

_IMPORT_ID = re.compile(r"""\{\s*["']ImportId["']\s*:""")
_QUALTRICS = ("startdate", "enddate", "recordeddate", "responseid", "userlanguage")
_SURVEYMONKEY = ("collectorid", "startdate", "enddate", "datecreated", "datemodified")
"""Columns that those tools fill in for every respondent."""


def count_extra_header_rows(header: list[str], rows: Sequence[list[Any]]) -> int:
    """How many of a table's first rows belong to its header."""
    texts = [[text_of(cell).strip() for cell in row] for row in rows]
    for count, row in enumerate(texts[:MOST_ROWS], 1):
        if any(map(_IMPORT_ID.match, row)):  # the last of Qualtrics' rows, in csv and tsv
            return count
    if not texts:
        return 0
    first, *below = (dict(zip(map(key, header), row, strict=False)) for row in texts)
    return int(_has_questions(first, below) or _has_kinds_of_answer(first))


def _has_questions(row: dict[str, str], below: list[dict[str, str]]) -> bool:
    """Qualtrics spells out each column's name, in the survey's language. Its ids start `R_`."""
    if any(key(row.get(name, "")) == name for name in _QUALTRICS):
        return True
    own_id, *later_ids = (cells.get("responseid", "") for cells in (row, *below))
    is_label = " " in own_id or not own_id.isascii()
    return is_label and any(later.startswith("R_") for later in later_ids)


def _has_kinds_of_answer(row: dict[str, str]) -> bool:
    """SurveyMonkey says what each question takes, and leaves its own columns blank."""
    if "Open-Ended Response" in row.values():
        return True
    own = [row[name] for name in _SURVEYMONKEY if name in row]
    return bool(own) and "respondentid" in row and all(map(is_missing, [row["respondentid"], *own]))
