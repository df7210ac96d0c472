import json

import pytest

from connote import ConnoteError, Language, language_of
from connote_lexicons.sources.wiktextract import Wiktextract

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


@pytest.mark.parametrize(
    ("stated", "code", "shown", "words"),
    [
        ("ru", "ru", "весёлый до́брый", ["весёлый добрый"]),
        ("uk", "uk", "краї́на", ["країна"]),
        ("bg", "bg", "добъ̀р ѝ", ["добър ѝ"]),
        ("mk", "mk", "сре́ќен сѐ", ["среќен сѐ"]),
        ("sr", "sh", "srȅćan", ["srećan"]),
        ("sl", "sl", "sréčen", ["srečen"]),
        ("lt", "lt", "gė̃lė", ["gėlė"]),
        ("la", "la", "fēlīx", ["felix"]),
        ("lv", "lv", "laimīgs", ["laimīgs"]),
        ("el", "el", "καλός", ["καλός"]),
        ("ar", "ar", "أَمِين", ["أمين"]),
        ("he", "he", "טוֹב", ["טוב"]),
        ("yi", "yi", "פֿײַן", ["פֿײַן"]),
        ("tl", "tl", "masayá", ["masaya"]),
        ("fr", "fr", "doué (pour)", ["doué"]),
        ("zh-tw", "zh", "快樂 /快乐", ["快乐", "快樂"]),
        ("zh-yue", "yue", "開心／开心", ["开心", "開心"]),
        ("ko", "ko", "^행복-하다", ["행복하다"]),
    ],
)
def test_a_link_gives_the_word_as_it_is_in_text(tmp_path, contents, stated, code, shown, words):
    link = {"lang_code": stated, "word": shown}
    entries = [
        {"word": "glad", "lang_code": "en", "translations": [link]},
        {"word": "x", "lang_code": stated, "antonyms": [link]},
    ]
    (path := tmp_path / "dump.jsonl").write_text("\n".join(map(json.dumps, entries)))
    assert set(contents(Wiktextract(path), code).relations) == {
        line for it in words for line in (f"{it} translation glad", f"x antonym {it}")
    }


@pytest.mark.parametrize(
    ("code", "entry", "gloss", "edition"),
    [
        ("ru", {"word": "славный"}, "хороший, милый", "ru"),
        ("el", {"word": "καλός", "lang": "Greek"}, "αγαθός", "el"),
        ("es", {"word": "bueno", "lang": "Испанский"}, "хороший", "und"),
        ("ru", {"word": "славный", "lang": "Russian"}, "nice", "en"),
    ],
)
def test_the_script_shows_an_edition(tmp_path, contents, code, entry, gloss, edition):
    entry = entry | {"lang_code": code, "senses": [{"glosses": [gloss]}]}
    (path := tmp_path / "dump.jsonl").write_text(json.dumps(entry))
    read = contents(Wiktextract(path), code)
    assert [language for _, language in read.glosses] == [edition]
    assert bool(read.relations) == (edition == "en")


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
    monkeypatch.setattr("connote_lexicons.sources.lines.MAX_LINE_LENGTH", 200)
    with pytest.raises(ConnoteError, match="line 1: more than 200 bytes"):
        contents(Wiktextract(samples / SAMPLE))
