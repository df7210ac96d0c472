import csv
from itertools import cycle
from pathlib import Path

import openpyxl
import pytest

import connote
from connote_lexicons.inspection.questions import review


def rows_of(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def save_as(name, rows, encoding="utf-8-sig", delimiter=","):
    if name.endswith(".xlsx"):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([cell or None for cell in row])
        book.save(name)
    else:
        with Path(name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)


def words_of(questions):
    return [question.entry.word for question in questions]


def test_a_doubtful_word_that_pulls_many_comes_first_and_sure_ones_last(pipeline_of):
    words = words_of(review(pipeline_of("dictionary")))
    assert words[0] == "ışık"
    assert set(words[-6:]) == {"iyi", "hoş", "çirkin", "[red]", "kötü", "=1+1"}


def test_corrected_words_are_left_out_in_any_case(pipeline_of):
    Path("fixes.csv").write_text("NULL,ignore\nZiya,neutral\n", "utf-8")
    before = words_of(review(pipeline_of("dictionary")))
    after = words_of(review(pipeline_of("dictionary", corrections="fixes.csv")))
    assert set(before) - set(after) == {"null", "ziya"}


def test_each_word_has_a_gloss_or_else_its_synonyms(pipeline_of):
    glosses = {it.entry.word: it.gloss for it in review(pipeline_of("wordnet"))}
    assert glosses["güzel"] == "=hoşa giden; [bold]istenen | {güzel, dilber}"
    assert glosses["çirkin"] == "[red]"


def test_no_cell_is_a_formula(connote_command):
    connote_command("review", "wordnet.toml", "-o", "todo.csv")
    cells = {cell for row in rows_of("todo.csv") for cell in row}
    assert {"'=1+1", "'=hoşa giden; [bold]istenen"} <= cells
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("todo.csv", {}),
        ("todo.csv", {"encoding": "cp1254", "delimiter": ";"}),
        ("todo.xlsx", {}),
    ],
)
def test_a_filled_file_goes_back_in_and_is_never_overwritten(connote_command, name, options):
    connote_command("review", "wordnet.toml", "-o", "todo.csv")
    header, *rows = rows_of("todo.csv")
    expected = {}
    for row, answer in zip(rows, cycle(["Positive", "negative", "neutral"]), strict=False):
        if row[0] != "nur":
            row[header.index("correction")] = answer
            expected[row[0].removeprefix("'")] = answer.lower()
    save_as(name, [header, *rows], **options)
    lexicon = connote.build("wordnet.toml", corrections=name)
    assert {it.word: it.polarity for it in lexicon.rows if it.basis == "correction"} == expected
    assert {"null", "NA", "=1+1", "[red]", "<b>", 'a"b', "l'été", "ışık"} <= expected.keys()

    filled = Path(name).read_bytes()
    status, _, err = connote_command("review", "wordnet.toml", "-o", name)
    assert (status, Path(name).read_bytes()) == (2, filled)
    assert ("would be lost" if name.endswith(".csv") else "written as csv") in err


def test_a_blank_review_is_replaced_but_not_one_with_a_slip_or_a_note(connote_command):
    command = "review", "dictionary.toml", "-o", "todo.csv"
    connote_command(*command)
    assert connote_command(*command, "-n", "1").status == 0
    header, row = rows_of("todo.csv")
    for rows in ([header, [*row[:2], "postive", ""]], [header, [*row, "ask"]], [["mine"]]):
        save_as("todo.csv", rows)
        assert (connote_command(*command).status, rows_of("todo.csv")) == (2, rows)


def test_frequent_unknown_words_come_before_known_ones_by_weight(connote_command):
    save_as("texts.csv", [["id", "body"], *[["1", "Hoş bir dizi"]] * 30, ["2", "kötü"]])
    options = "--texts", "texts.csv", "--text", "body", "-o", "todo.csv"
    connote_command("review", "dictionary.toml", *options)
    rows = [row[:2] for row in rows_of("todo.csv")[1:] if row[0] != "bir"]
    assert rows == [["dizi", "unknown"], ["hoş", "positive"], ["kötü", "negative"]]


def test_emoji_numbers_and_names_are_left_out(pipeline_of):
    texts = ["Dizi hoş Ayşe 😍 2020 :D"] * 5
    assert words_of(review(pipeline_of("dictionary"), texts=texts)) == ["dizi", "hoş"]


def test_polar_company_comes_before_frequency_and_rare_unknown_words_last(pipeline_of):
    texts = ["masa hoş", "masa kötü"] * 20 + ["leş kötü"] * 10 + ["nadir"]
    words = words_of(review(pipeline_of("dictionary"), texts=texts))
    assert (words[:2], words[-1]) == (["leş", "masa"], "nadir")


def test_a_saved_lexicon_is_reviewed_less_its_corrections(connote_command):
    Path("mine.csv").write_text("word,score\nzor,0.9\nmek,-0.5\ntul,0.4\n")
    Path("fixes.csv").write_text("zor,neutral\n")
    options = "--corrections", "fixes.csv", "-o", "todo.csv"
    assert connote_command("review", "mine.csv", *options).status == 0
    assert {row[0] for row in rows_of("todo.csv")[1:]} == {"mek", "tul"}


def test_it_warns_of_words_that_a_legacy_code_page_would_lose(connote_command):
    assert "UTF-8" not in connote_command("review", "dictionary.toml").err
    Path("dictionary.txt").write_text("iyi SYN 好\nkötü SYN fena\n", "utf-8")
    assert "UTF-8" in connote_command("review", "dictionary.toml").err


def test_words_narrow_the_choice(connote_command):
    Path("mine.txt").write_text("iyi\nNUR\n", "utf-8")
    connote_command("review", "dictionary.toml", "--words", "mine.txt", "-o", "todo.csv")
    assert [row[0] for row in rows_of("todo.csv")] == ["word", "nur", "iyi"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "todo.xlsx"], "name it todo.csv"),
        (["-o", "nowhere/todo.csv"], "doesn't exist"),
        (["-n", "0"], "1 or more"),
        (["--text", "body"], "Give that file too"),
    ],
)
def test_mistakes(connote_command, options, cause):
    status, _, err = connote_command("review", "dictionary.toml", *options)
    assert status == 2
    assert cause in err


def test_an_answer_in_the_wrong_column_is_not_overwritten_either(connote_command):
    connote_command("review", "wordnet.toml", "-o", "todo.csv")
    edited = Path("todo.csv").read_bytes().replace(b",positive,", b",negative,", 1)
    Path("todo.csv").write_bytes(edited)
    assert connote_command("review", "wordnet.toml", "-o", "todo.csv").status == 2
    assert Path("todo.csv").read_bytes() == edited


def test_texts_give_each_word_a_count_and_a_sentence_that_is_no_formula(connote_command):
    save_as("texts.csv", [["text"], ["Geldik. =Hoş bir yer! Gittik."], ["hoş, hoş"], ["kötü"]])
    command = "review", "dictionary.toml", "--texts", "texts.csv", "-o", "todo.csv"
    assert [connote_command(*command).status for _ in range(2)] == [0, 0]
    header, first, *_ = rows_of("todo.csv")
    assert (header[4:], first[0], first[4:]) == (
        ["texts", "example"],
        "hoş",
        ["2", "'=Hoş bir yer!"],
    )


def test_among_equal_senses_the_commonest_part_of_speech_is_glossed(pipeline_of):
    senses = {"00000007-v": "to go with", "00000008-n": "a firm", "00000009-n": "a troupe"}
    with Path("wordnet.tab").open("a", encoding="utf-8") as file:
        file.writelines(f"{it}\tlemma\tşirket\n{it}\tdef\t{senses[it]}\n" for it in senses)
    (question,) = review(pipeline_of("wordnet"), texts=["şirket"])
    assert question.gloss == "a firm | a troupe"
