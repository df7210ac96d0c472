import unicodedata

import attrs
import pytest

from connote import Language, Lemma, language_of
from connote_lexicons.languages.affixes import guesses, parse_layer
from connote_lexicons.languages.grammar import FOLDER, grammar_of


@pytest.mark.parametrize("code", sorted(path.stem for path in FOLDER.glob("*.toml")))
def test_a_grammar_lists_folded_words_of_a_known_language(code):
    language = language_of(code)
    assert language.negators or language.trailing_negators
    assert language.contrasts
    assert language.negators | language.contrasts <= language.function_words
    assert not language.slurs & (language.group_words | language.function_words)
    for name, words in grammar_of(code).words.items():
        assert name in attrs.fields_dict(Language)
        assert words == {language.fold(unicodedata.normalize("NFC", word)) for word in words}


def test_a_language_with_no_grammar_has_empty_classes():
    navajo = language_of("nv")
    assert navajo.negators == navajo.function_words == frozenset()
    assert list(navajo.lemmas("nizhóní")) == []
    assert not hasattr(navajo, "verbs")


def test_a_grammar_takes_what_it_lacks_from_one_like_it():
    assert grammar_of("ms").layers == grammar_of("id").layers
    assert "nggak" in language_of("id").negators - language_of("ms").negators


@pytest.mark.parametrize(("code", "word"), [("pt", "nao"), ("en", "dont"), ("id", "gak")])
def test_informal_negators(code, word):
    assert word in language_of(code).negators


@pytest.mark.parametrize(
    ("code", "word", "folded"),
    [
        ("tr", "IŞIK", "ışık"),
        ("tr", "İYİ", "iyi"),
        ("tr", "İyi".lower(), "iyi"),
        ("az", "PİS", "pis"),
        ("en", "I", "i"),
        ("en", "DON’T", "don't"),
        ("el", "ΚΑΛΌΣ", "καλός"),
        ("el", "καλόσ", "καλός"),
        ("ar", "جَمِيـل", "جميل"),
        ("he", "טוֹב", "טוב"),
        ("ja", "ＯＫ", "ok"),
        ("ja", "ﾀﾞﾒ", "ダメ"),
        ("th", "ทำ", "ทำ"),
        ("pt", "AVÔ", "avô"),
    ],
)
def test_folding(code, word, folded):
    assert language_of(code).fold(word) == folded


def test_each_step_takes_off_one_layer():
    steps = parse_layer("-s > -\n-ies > -y"), parse_layer("un- > not -")
    assert guesses("unties", steps, 3) == [
        Lemma("untie"),
        Lemma("unty"),
        Lemma("ties", negated=True),
        Lemma("tie", negated=True),
    ]
