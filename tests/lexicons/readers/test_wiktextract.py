import pytest

from connote import ConnoteError, Language, language_of
from connote_lexicons.readers.wiktextract import Wiktextract

SAMPLE = "wiktextract.jsonl"


def test_it_keeps_the_language_and_its_links_to_english(samples, contents):
    read = contents(Wiktextract(samples / SAMPLE))
    assert read.relations == [
        "cão hypernym mamífero",
        "cão translation dog",
        "péssimo translation awful",
        "ótima form_of ótimo",
        "ótimo antonym péssimo",
        "ótimo derivation otimismo",
        "ótimo synonym excelente",
        "ótimo translation excellent",
        "ótimo translation great",
    ]
    english = {word for word, code in read.languages.items() if code == "en"}
    assert english == {"dog", "awful", "excellent", "great"}


def test_a_sense_is_a_concept_with_a_gloss_in_the_language_of_the_edition(samples, contents):
    read = contents(Wiktextract(samples / SAMPLE))
    assert read.glosses == {
        ("wiktionary-en:pt-ótimo-1", "en"): "great (very good), excellent",
        ("wiktionary-en:pt-ótimo-2", "en"): "Best of all those at hand.",
        ("wiktionary-pt:pt-cão-1", "pt"): "animal",
    }
    assert [rank for rank, _ in read.senses.values()] == [0, 1, 0]
    assert list(read.pos.values()) == ["a", "a", "n"]


def test_the_edition_may_be_stated(samples, contents):
    read = contents(Wiktextract(samples / SAMPLE, edition=language_of("fr")))
    assert {language for _, language in read.glosses} == {"fr"}
    assert "great" not in read.languages


def test_english_needs_no_translations(samples, contents):
    assert contents(Wiktextract(samples / SAMPLE), "en").relations == ["awful synonym dire"]


def test_a_negated_word_is_no_derivation(edited, contents):
    language = Language(code="pt", name="Portuguese", negating_prefixes="des")
    read = contents(Wiktextract(edited(SAMPLE, "otimismo", "desótimo"), language))
    assert not [relation for relation in read.relations if "derivation" in relation]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"hard-redirect"}', '"hard-re', "line 7: expected a whole entry"),
        ('"word": "cão"', '"word": 3', "line 3"),
        ('"word": "cão"', r'"word": "\ud800"', "line 3"),
        ('[{"word": "mamífero"}]', "[" * 100_000, "line 3"),
        ('"pt"', '"xx"', "no word whose lang_code is 'pt'"),
    ],
    ids=["cut short", "a number", "half a character", "nested", "another language"],
)
def test_refusals(edited, contents, old, new, message):
    with pytest.raises(ConnoteError, match=message):
        contents(Wiktextract(edited(SAMPLE, old, new)))


def test_it_streams_past_the_limit_on_whole_files_but_not_that_on_lines(
    samples, contents, monkeypatch
):
    monkeypatch.setattr("connote.limits.MAX_FILE_BYTES", 10)
    assert "cão" in contents(Wiktextract(samples / SAMPLE)).languages
    monkeypatch.setattr("connote_lexicons.readers.lines.MAX_LINE_LENGTH", 200)
    with pytest.raises(ConnoteError, match="line 1: more than 200 bytes"):
        contents(Wiktextract(samples / SAMPLE))
