import unicodedata

import pytest

from connote import Lemma, language_of
from connote_languages.affixes import guesses, parse_layer
from connote_languages.grammar import FOLDER, grammar_of
from connote_texts.engine.roles import CLASSES

KEYS = {
    *CLASSES,
    "function_words",
    "negating_prefixes",
    "negating_suffixes",
    "group_words",
    "slurs",
    "adverb_endings",
    "capitals",
}
"""What the rules for texts and the refiners read. Any other key is a slip of the pen."""


@pytest.mark.parametrize("code", sorted(path.stem for path in FOLDER.glob("*.toml")))
def test_a_grammar_lists_folded_words_of_a_known_language(code):
    language = language_of(code)
    assert language.negators or language.trailing_negators
    assert language.contrasts
    assert language.negators | language.contrasts <= language.function_words
    assert not language.slurs & (language.group_words | language.function_words)
    for name, words in grammar_of(code).words.items():
        assert name in KEYS
        assert language.word_classes[name] == words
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
        ("zh", "不滿 OK！", "不满 ok!"),
        ("yue", "快樂", "快乐"),
    ],
)
def test_folding(code, word, folded):
    assert language_of(code).fold(word) == folded


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("ar", "أسوأ اسوا"),
        ("ary", "مَزْيان مزيان"),
        ("fa", "نیک نيك"),
        ("ps", "ګران گران"),
        ("ps", "نېک نیک نيك"),
        ("hi", "ख\u093cराब खराब"),
        ("hi", "सुन्दर सुंदर"),
        ("ml", "അവൻ അവന്\u200d"),
        ("si", "ප්\u200dරිය ප්රිය"),
        ("am", "ጸሐይ ፀሀይ"),
        ("uz", "zoʻr zo'r zo‘r зўр"),
        ("sh", "ljubav љубав"),
        ("vi", "hòa hoà"),
        ("ru", "тёплый теплый"),
    ],
)
def test_everyday_variants_fold_alike(code, spellings):
    assert len({*map(language_of(code).fold, spellings.split())}) == 1


@pytest.mark.parametrize(
    ("code", "word", "typed"), [("mt", "ħażin", "hazin"), ("yo", "ayọ̀", "ayo")]
)
def test_what_is_typed_for_a_languages_own_letters(code, word, typed):
    assert language_of(code).unaccented(word) == typed


def test_a_language_with_no_grammar_takes_its_close_relatives():
    assert language_of("min").negators == language_of("id").negators


def test_each_step_takes_off_one_layer():
    steps = parse_layer("-s > -\n-ies > -y"), parse_layer("un- > not -")
    assert list(guesses("unties", steps, 3)) == [
        Lemma("untie"),
        Lemma("unty"),
        Lemma("ties", negated=True),
        Lemma("tie", negated=True),
    ]
