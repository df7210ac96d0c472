"""The one reader of users' tables, the writing of tables, and the guard for outputs."""

from connote.tables.decoding import decode
from connote.tables.labels import Label, read_labels
from connote.tables.options import TableOptions
from connote.tables.spreadsheets import protect, spreadsheet_csv, unprotect
from connote.tables.table import Table, open_table
from connote.tables.word_table import read_columns, read_words

__all__ = [
    "Label",
    "Table",
    "TableOptions",
    "decode",
    "open_table",
    "protect",
    "read_columns",
    "read_labels",
    "read_words",
    "spreadsheet_csv",
    "unprotect",
]
