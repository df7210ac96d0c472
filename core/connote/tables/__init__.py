"""The one reader of users' tables: word lists, labelled words and files of texts."""

from connote.tables.columns import read_columns
from connote.tables.decoding import decode
from connote.tables.labels import Label, read_labels
from connote.tables.spreadsheets import protect, spreadsheet_csv, unprotect
from connote.tables.texts import Table, open_table
from connote.tables.words import read_words

__all__ = [
    "Label",
    "Table",
    "decode",
    "open_table",
    "protect",
    "read_columns",
    "read_labels",
    "read_words",
    "spreadsheet_csv",
    "unprotect",
]
