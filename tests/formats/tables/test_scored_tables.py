import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
import xlsxwriter

from connote.tables import Batch, ExtendedTable, open_table
from connote_formats.tables.csv import Csv
from connote_formats.tables.jsonl import Jsonl
from connote_formats.tables.xlsx import Xlsx


def extended(path, writer, **options):
    file = io.BytesIO()
    with open_table(path, **options) as table:
        rows = list(table)
        batch = Batch(rows, [[-0.5] * len(rows), ["<a & b>"] * len(rows)])
        writer.write_table(ExtendedTable(table, ["score", "words"], [batch]), file)
    return file


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("\ufeffn;text\r\n-2,5;é\r\n", "\ufeffn;text;score;words\r\n-2,5;é;-0,5;<a & b>\r\n"),
        ('n,text\n"1,250",-a\n', 'n,text,score,words\n"1,250",\'-a,-0.5,<a & b>\n'),
        ("text\né\n".encode("cp1252"), "\ufefftext,score,words\né,-0.5,<a & b>\n"),
    ],
)
def test_csv_keeps_its_conventions(save, content, expected):
    assert extended(save("in.csv", content), Csv()).getvalue().decode() == expected


def test_a_line_of_json_stays_as_it_was(save):
    path = save("in.jsonl", '{"text":"\\u00e9","n":1e400,"p":1.10 }\n\n{}\n')
    assert extended(path, Jsonl()).getvalue().decode().splitlines() == [
        '{"text":"\\u00e9","n":1e400,"p":1.10, "score": -0.5, "words": "<a & b>"}',
        '{"score": -0.5, "words": "<a & b>"}',
    ]
    assert "é,1e400,1.10," in extended(path, Csv()).getvalue().decode()


def test_csv_cells_become_numbers_where_nothing_is_lost(save):
    path = save("in.csv", "a;b;c;d;e;text\n007;5;-2,50;1234567890123456789;1e3;=1\n")
    _, row = openpyxl.load_workbook(extended(path, Xlsx())).active.rows
    assert [it.value for it in row[:6]] == ["007", 5, -2.5, "1234567890123456789", "1e3", "=1"]
    assert (row[2].number_format, row[5].data_type) == ("0.00", "s")


def test_a_text_that_looks_like_rich_text_stays_text(save):
    file = extended(save("in.csv", "text\n<r>this & that</r>\n"), Xlsx())
    assert openpyxl.load_workbook(file).active["A2"].value == "<r>this & that</r>"


@pytest.fixture
def workbook(tmp_path):
    """A cover sheet, and then a table that starts at B3, below a title."""
    with xlsxwriter.Workbook(tmp_path / "in.xlsx") as book:
        book.add_worksheet("Cover").write("A1", "About")
        sheet = book.add_worksheet("Data")
        sheet.write("B1", "Survey")
        sheet.write_row("B3", ["text", "day", "seen", "zip", "sum", "mail"])
        sheet.write_url("B4", "https://example.org/", string="fine")
        sheet.write("C4", datetime(2024, 3, 5), book.add_format({"num_format": "dd/mm/yy"}))
        sheet.write("D4", True)
        sheet.write("E4", 501, book.add_format({"num_format": "00000"}))
        sheet.write_formula("F4", "=1+1", value=2)
        sheet.write("G4", "ada@example.org")
        sheet.write_blank("H4", None, book.add_format({"bold": True}))
        sheet.write("B6", "poor")
        sheet.set_column("G:G", None, None, {"hidden": True})
    return tmp_path / "in.xlsx"


def test_a_workbook_keeps_its_cells(workbook):
    file = extended(workbook, Xlsx())
    book = openpyxl.load_workbook(file)
    sheet = book.active
    assert (book.sheetnames, sheet.title) == (["Cover", "Data"], "Data")
    assert [it.value for it in sheet[4][1:]] == [
        *("fine", datetime(2024, 3, 5), True, 501, "=1+1", "ada@example.org", -0.5, "<a & b>")
    ]
    assert (sheet["B1"].value, sheet["H3"].value, sheet["H6"].value) == ("Survey", "score", -0.5)
    assert (sheet["C4"].number_format, sheet["E4"].number_format) == ("dd/mm/yy", "00000")
    assert sheet["B4"].hyperlink.target == "https://example.org/"
    assert sheet.column_dimensions["G"].hidden
    assert openpyxl.load_workbook(file, data_only=True).active["F4"].value == 2
    assert zipfile.ZipFile(file).read("xl/worksheets/sheet2.xml").count(b'r="H4"') == 1
    assert extended(workbook, Xlsx()).getvalue() == file.getvalue()


def test_a_workbook_whose_cells_have_no_addresses(save, save_workbook):
    file = extended(save_workbook([["id", "text"], [1, "fine"]]), Xlsx())
    with open_table(save("out.xlsx", file.getvalue())) as table:
        assert list(table) == [[1, "fine", -0.5, "<a & b>"]]


def test_a_workbook_without_a_header_gets_one(workbook):
    file = extended(workbook, Xlsx(), sheet="Data", header=False)
    header, *rows = openpyxl.load_workbook(file).active.values
    assert header[-3:] == (f"column_{len(header) - 2}", "score", "words")
    assert {"fine", datetime(2024, 3, 5), True, 501} <= {*rows[3]}
