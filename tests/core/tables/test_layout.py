"""Which row is the header, which character the delimiter, and which sheet the table."""

import bz2

import pytest

from connote import language_of
from connote.errors import ConnoteError
from connote.tables import open_table, read_labels, read_words


def read(path, **options):
    with open_table(path, **options) as table:
        table.text_column(options.get("column"))
        return table.columns, list(table)


@pytest.mark.parametrize(
    "content",
    [
        "id,kind,body\n1,post,fine\n2,text,poor\n",
        ",kind,body\n0,text,fine\n",
        "who,kind,body\nada,post,fine\n\nbo,text,poor\n",
        "body\nfine\ntext\npoor\n",
    ],
)
def test_a_row_of_data_never_becomes_the_header(save, content):
    with pytest.raises(ConnoteError, match="no column named 'text'"):
        read(save("texts.csv", content), column="text")


@pytest.mark.parametrize(
    "lines", [["fine", "so, text", "yes, no"], ["text, me", "a, b", "a, b, c"]]
)
def test_prose_with_commas_stays_plain_text(save, lines):
    assert read(save("texts.txt", "\n".join(lines))) == (["text"], [[it] for it in lines])


def test_a_word_that_is_also_a_heading_stays_a_word(save):
    path = save("list.csv", "fine,adjective\nterm,noun\npoor,adjective\n")
    assert read_words(path, column="1") == ["fine", "term", "poor"]


def test_a_language_has_its_own_headings(save):
    path, german = save("list.csv", "Wort\ngut\n"), language_of("de")
    assert read_words(path, language=german) == ["gut"]
    assert read_words(path) == read_words(path, language=german, header=False) == ["Wort", "gut"]


@pytest.mark.parametrize(
    ("content", "column"), [("7,fine\n8,poor\n", "2"), ("so fine\nso poor\n", None)]
)
def test_a_first_row_that_may_be_a_text_is_asked_about(save, content, column):
    path = save("texts.csv", content)
    with pytest.raises(ConnoteError, match="Give --header or --no-header"):
        read(path, column=column)
    assert len(read(path, column=column, header=False)[1]) == 2
    assert len(read(path, column=column, header=True)[1]) == 1


@pytest.mark.parametrize(
    ("content", "column", "expected"),
    [
        ("No.,Your view\n1,fine\n", "2", (["No.", "Your view"], [["1", "fine"]])),
        ("title\na | b\nc | d\n", None, (["title"], [["a | b"], ["c | d"]])),
        ("text,\na,\nb,x\nc,y\n", None, (["text", ""], [["a", ""], ["b", "x"], ["c", "y"]])),
        ("Who,,What,\na,b,c,text\n1,2,3,4", None, (["a", "b", "c", "text"], [[*"1234"]])),
        ('id, text\n1, "a, b"\n', None, (["id", "text"], [["1", "a, b"]])),
        ("id;text\n;\n1;a\n;\n;\n", None, (["id", "text"], [["", ""], ["1", "a"]])),
    ],
)
def test_ordinary_layouts(save, content, column, expected):
    assert read(save("texts.csv", content), column=column) == expected


def test_two_delimiters_that_both_fit_are_asked_about(save):
    path = save("list.csv", "a;b,c\nd;e,f\n")
    with pytest.raises(ConnoteError, match="--delimiter"):
        read_words(path, column="1")
    assert read_words(path, column="1", delimiter=",") == ["a;b", "d;e"]
    assert read_labels(save("list.csv", "a;0,5\nb;-0,5\n"))[1].value == -0.5


def test_the_sheet_is_the_one_with_the_column_in_its_header(save_workbook):
    codebook = [["name", "type", "meaning"], ["text", "string", "a comment"]]
    assert read(save_workbook(codebook, [["text"], ["fine"]]))[1] == [["fine"]]


def test_a_named_column_tells_sheets_of_words_apart(save_workbook):
    path = save_workbook([["word", "raters"], ["fine", 1]], [["word", "tone"], ["fine", -1]])
    assert read_labels(path, label_column="tone")[0].value == -1


def test_several_such_sheets_are_listed(save_workbook):
    path = save_workbook([["text"], ["fine"]], [["text"], ["poor"]])
    for options in ({}, {"sheet": "May"}):
        with pytest.raises(ConnoteError, match="--sheet, choose: 'Sheet1', 'Sheet2'"):
            read(path, **options)
    assert read(path, sheet="sheet2")[1] == [["poor"]]


def test_a_table_is_compressed_like_any_other_file(save):
    assert read(save("texts.csv.bz2", bz2.compress(b"id,text\n1,a\n")))[1] == [["1", "a"]]


def test_json_with_ever_new_keys_meets_a_limit(save):
    path = save("texts.jsonl", "".join(f'{{"text": "a", "k{n}": 1}}\n' for n in range(5000)))
    with pytest.raises(ConnoteError, match="line 1000: more than 1,000 different keys"):
        read(path)
