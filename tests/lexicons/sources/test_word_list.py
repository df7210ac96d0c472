import openpyxl
import pytest

import connote
from connote import ConnoteError
from connote_lexicons.sources.word_list import WordList

PAIRS = [("good", "maikaʻi"), ("bad", "ʻino"), ("house", "hale"), ("happy", "hauʻoli")]
TSV = "".join(f"{english}\t{own}\n" for english, own in PAIRS)
EXPECTED = sorted(f"{own} translation {english}" for english, own in PAIRS)


@pytest.fixture
def read(tmp_path, contents):
    def relations(text, name="pairs.tsv", encoding="utf-8"):
        (path := tmp_path / name).write_bytes(text.encode(encoding))
        assert WordList.claims(path, path.read_bytes())
        return contents(WordList(path=path), "haw").relations

    return relations


@pytest.mark.parametrize(
    ("text", "name", "encoding"),
    [
        (TSV, "pairs.tsv", "utf-8"),
        ("English\tHawaiian\n" + TSV, "pairs.tsv", "utf-8-sig"),
        (TSV.replace("\n", "\r\n"), "pairs.txt", "utf-16"),
        ("English;Translation\n" + TSV.replace("\t", ";") + ";\n", "pairs.csv", "utf-8"),
        (TSV.replace("\t", " , "), "pairs.csv", "utf-8"),
        (TSV.title(), "pairs.tsv", "utf-8"),
        ("".join(f"{own}\t{english}\n" for english, own in PAIRS), "pairs.tsv", "utf-8"),
        ("".join(f"{i}\t{a}\t{b}\n" for i, (a, b) in enumerate(PAIRS)), "pairs.tsv", "utf-8"),
    ],
)
def test_a_list_as_people_save_it(read, text, name, encoding):
    assert read(text, name, encoding) == EXPECTED


def test_a_workbook(tmp_path, contents):
    book = openpyxl.Workbook()
    for row in [("English", "Hawaiian"), *PAIRS]:
        book.active.append(row)
    book.save(path := tmp_path / "pairs.xlsx")
    assert contents(WordList(path=path), "haw").relations == EXPECTED


def test_a_cell_may_have_several_words_and_a_note(read):
    added = set(read(TSV + "to love\taloha / makemake (verb)\n")) - set(EXPECTED)
    assert added == {"aloha translation love", "makemake translation love"}


def test_an_english_phrase_is_tied_to_its_words(read):
    added = set(read(TSV + "not good\tʻaʻole maikaʻi\n")) - set(EXPECTED)
    assert added == {"ʻaʻole maikaʻi translation not good", "not good antonym good"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("maikaʻi\tpositive\nʻino\tnegative\n", "--seeds"),
        ("maikaʻi\tnzuri\nʻino\tmbaya\n", "no column of English"),
    ],
)
def test_another_kind_of_table_is_refused(read, text, message):
    with pytest.raises(ConnoteError, match=message):
        read(text)


def test_a_language_with_too_few_words_asks_for_a_list(connote_command):
    outcome = connote_command("score", "haw", "aloha")
    assert outcome.status == 2
    assert "--lexicon FILE" in outcome.err


@pytest.mark.real_data
def test_a_list_gives_a_lexicon_to_a_language_that_connote_has_never_heard_of(tmp_path):
    (path := tmp_path / "pairs.tsv").write_text(TSV, "utf-8")
    lexicon = connote.build("qaa", lexicons=[path])
    found = [lexicon[own].polarity for _, own in PAIRS if own != "hale"]
    assert found == ["positive", "negative", "positive"]


@pytest.mark.parametrize("mark", ["#N/A", "#VALUE!", "NA", "N/A", "NULL", "NaN"])
def test_a_mark_for_no_value_is_no_translation(read, mark):
    assert read(f"{TSV}horrible\t{mark}\n{mark}\tmea\n") == EXPECTED


def test_a_word_may_look_like_such_a_mark(read):
    assert "nan translation bread" in read(TSV + "bread\tnan\n")


@pytest.mark.real_data
def test_a_translation_has_its_english_words_label(tmp_path):
    english = ["good", "bad", "Cruel", "garden", "window", "milk", "shoe", "shoes", "field", "war"]
    pairs = "".join(f"{word},xq{word[::-1].lower()}\n" for word in english)
    (path := tmp_path / "pairs.csv").write_text(pairs)
    translated, original = connote.build("qaa", lexicons=[path]), connote.build("en")
    for word in english:
        assert translated[f"xq{word[::-1].lower()}"].polarity == original.lookup(word).polarity
