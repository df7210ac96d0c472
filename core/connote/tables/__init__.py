"""The one reader of users' tables, what a format needs to join it, and the guard for outputs."""

from connote.tables.decoding import decode
from connote.tables.extended import Batch, ExtendedTable
from connote.tables.grid import Grid, NumberedRow, filled, text_of
from connote.tables.labels import Label, read_labels
from connote.tables.names import place_of
from connote.tables.opening import Lines, Source
from connote.tables.options import TableOptions
from connote.tables.spreadsheets import protect, spreadsheet_csv, unprotect
from connote.tables.table import Table, open_table
from connote.tables.values import parse_number, parse_polarity
from connote.tables.word_table import read_columns, read_words

__all__ = [
    "Batch",
    "ExtendedTable",
    "Grid",
    "Label",
    "Lines",
    "NumberedRow",
    "Source",
    "Table",
    "TableOptions",
    "decode",
    "filled",
    "open_table",
    "parse_number",
    "parse_polarity",
    "place_of",
    "protect",
    "read_columns",
    "read_labels",
    "read_words",
    "spreadsheet_csv",
    "text_of",
    "unprotect",
]
