"""Writing a user's table again with more columns, for the writers that have `write_table`."""

from connote.tables.writing.delimited import write_delimited
from connote.tables.writing.extended import Batch, ExtendedTable
from connote.tables.writing.jsonlines import write_jsonl
from connote.tables.writing.new_workbook import write_new_workbook
from connote.tables.writing.workbook import write_workbook

__all__ = [
    "Batch",
    "ExtendedTable",
    "write_delimited",
    "write_jsonl",
    "write_new_workbook",
    "write_workbook",
]
