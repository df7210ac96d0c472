import csv
import io
import tracemalloc

import pytest

from connote.errors import ConnoteError
from connote.tables import open_table

TEXTS = ["two\nlines", "", ' say "no" ', "=1+1", "a,b;c\td", "cafe\u0301", "long " * 40_000]


def read(path, **options):
    with open_table(path, **options) as table:
        return table.columns, list(table)


@pytest.mark.parametrize(("form", "delimiter"), [("csv", ","), ("csv", ";"), ("tsv", "\t")])
def test_cells_are_untouched(save, form, delimiter):
    rows = [[str(number), text] for number, text in enumerate(TEXTS)]
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter).writerows([["", "comment"], *rows])
    with open_table(save(f"texts.{form}", content.getvalue())) as table:
        assert (table.format, table.delimiter, table.columns) == (form, delimiter, ["", "comment"])
        assert list(table) == rows


def test_plain_text_keeps_every_line(save):
    path = save("texts.txt", 'text\n\n"well, no\r\n a\tb \n')
    assert read(path) == (["text"], [["text"], [""], ['"well, no'], [" a\tb "]])


def test_one_column_keeps_commas_and_empty_lines(save):
    path = save("texts.csv", 'text\nwell, no\n\n"a\nb"\nyes, yes\n')
    assert read(path) == (["text"], [["well, no"], [""], ["a\nb"], ["yes, yes"]])


@pytest.mark.parametrize("texts", [['"open', "plain"], ['"open', "plain", 'shut"'], ['"a"', "b"]])
def test_stray_quotes_in_a_tsv_swallow_nothing(save, texts):
    path = save("texts.tsv", "id\ttext\n" + "".join(f"1\t{text}\n" for text in texts))
    assert read(path)[1] == [["1", text] for text in texts]


def test_json_lines_lose_no_key_or_type(save):
    path = save("texts.jsonl", '{"text": "a", "n": 1}\n' * 200 + '\n{"tags": [true], "text": ""}')
    columns, rows = read(path)
    assert columns == ["text", "n", "tags"]
    assert rows == [["a", 1, None]] * 200 + [["", None, [True]]]


def test_the_header_is_found_below_titles(save, save_workbook):
    path = save("texts.csv", "Survey\nExported;2024\n\nid;comment\n1;fine, thanks\n\n")
    assert read(path, column="comment") == (["id", "comment"], [["1", "fine, thanks"]])
    path = save_workbook([["Survey"], [], ["id", "comment"], [1, "fine"]])
    assert read(path) == (["id", "comment"], [[1, "fine"]])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("well, no\nyes, yes\n", (["text"], [["well, no"], ["yes, yes"]])),
        ("id,text\n1,não\n", (["id", "text"], [["1", "não"]])),
        ('{"text": "a"}\n', (["text"], [["a"]])),
        ("", (["text"], [])),
    ],
)
def test_standard_input(monkeypatch, content, expected):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert read("-") == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("texts.csv", "id,text\n1,well, no\n", "line 2: 3 cells under a header of 2"),
        ("texts.csv", 'id,text\n1,"open\n2,b\n', "line 2: a cell opens with a quote"),
        ("texts.jsonl", '{"text": "a"}\n[1]\n', "line 2: not a JSON object"),
        ("texts.tsv", "text\na\nb\tc\nd\n", "line 3: 2 cells under a header of 1"),
        ("texts.csv", "", "is empty"),
    ],
)
def test_refusals(save, name, content, message):
    with pytest.raises(ConnoteError, match=message):
        read(save(name, content))


def test_memory_does_not_grow_with_rows(save):
    def peak(rows):
        path = save("texts.tsv", "id\ttext\n" + f'1\t"{"güzel " * 50}""a"""\n' * rows)
        tracemalloc.start()
        try:
            with open_table(path) as table:
                assert sum(1 for _ in table) == rows
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(1_000) * 2 > peak(20_000)
