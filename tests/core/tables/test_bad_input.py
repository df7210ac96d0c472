import gzip

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from connote.errors import ConnoteError
from connote.limits import MAX_LINE_LENGTH, MAX_WORD_LENGTH
from connote.tables import open_table, read_columns, read_labels, read_words

PIECES = [
    *(bytes([byte]) for byte in b"\t\t\n\n\n\r,,;;\"'-+01 {}[\0\xff\xe9"),
    *b"word label score correction text pos good Total 0,5 1e999 sep=;".split(),
    *(b"\xef\xbb\xbf", b"\xff\xfe"),
    *(b'{"word": "a", "label": 1}\n', b"{}\n", b"PK\x03\x04", b"\x1f\x8b"),
]

quick = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def words_are_filled(path):
    return all(read_words(path))


def values_are_in_range(path):
    return all(-1 <= label.value <= 1 for label in read_labels(path))


def rows_fit_the_header(path):
    with open_table(path) as table:
        return all(len(row) == len(table.columns) for row in table)


def columns_are_even(path):
    header, rows = read_columns(path, ["word", "label"])
    return all(len(cells) == len(header) for _, cells in rows)


def is_read_or_refused_by_name(check, path):
    try:
        return check(path)
    except ConnoteError as error:
        return path.name in str(error)


CHECKS = [words_are_filled, values_are_in_range, rows_fit_the_header, columns_are_even]


@quick
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["txt", "csv", "tsv", "x"]))
def test_garbled_text(save, pieces, suffix):
    path = save(f"table.{suffix}", b"".join(pieces))
    assert all(is_read_or_refused_by_name(check, path) for check in CHECKS)


@quick
@given(st.booleans(), st.integers(0, 2_000), st.binary(max_size=3), st.booleans())
def test_garbled_archives(save, save_workbook, as_workbook, position, noise, truncate):
    workbook = save_workbook([["word", "label"], ["good", 1]]).read_bytes()
    data = workbook if as_workbook else gzip.compress(b"word,label\ngood,1\n", mtime=0)
    position %= len(data)
    rest = b"" if truncate else data[position + len(noise) :]
    path = save("table", data[:position] + noise + rest)
    assert all(is_read_or_refused_by_name(check, path) for check in CHECKS)


@pytest.mark.parametrize(
    ("length", "message"),
    [(MAX_WORD_LENGTH, "line 2: a word of more than"), (MAX_LINE_LENGTH, "line 2: longer than")],
)
def test_long_words_and_lines(save, length, message):
    with pytest.raises(ConnoteError, match=message):
        read_words(save("list.txt", "good\n" + "a" * (length + 1)))


def test_size_is_counted_after_decompression(save, save_workbook, monkeypatch):
    monkeypatch.setattr("connote.limits.MAX_FILE_BYTES", 10_000)
    for path in save("list.gz", gzip.compress(b"a\n" * 6_000)), save_workbook([["a" * 12_000]]):
        with pytest.raises(ConnoteError, match="more than 10,000 bytes"):
            read_words(path)


def test_a_sheet_is_as_large_as_its_values_and_not_its_formats(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "good"
    book.active["XFD1048576"].number_format = "0.0"
    book.save(tmp_path / "book.xlsx")
    assert read_words(tmp_path / "book.xlsx") == ["good"]
    book.active["XFD1048576"] = "stray"
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(ConnoteError, match="16,384 columns and 1,048,576 rows"):
        read_words(tmp_path / "book.xlsx")


def test_a_missing_file(tmp_path):
    with pytest.raises(ConnoteError, match=r"absent\.txt doesn't exist"):
        read_words(tmp_path / "absent.txt")
