import attrs
import numpy as np
import pytest

from connote import Basis, Language, Lexicon, Rows, Scores, language_of
from connote_refiners.lemma import Lemma


def lexicon_of(code, scores):
    """Scores within 0.2 of zero are neutral, and NaN is unknown."""
    values = np.array([*scores.values()], float)
    polarity = np.where(abs(values) < 0.2, "neutral", Scores.by_sign(values).polarity)
    basis = np.where([word == "kürt" for word in scores], Basis.RULE, Basis.GRAPH)
    rows = Rows.of([*scores], Scores(values, polarity, np.full(len(values), 0.8)), basis)
    return Lexicon(rows, language_of(code), [Lemma()])


TURKISH = lexicon_of(
    "tr",
    {
        "güzel": 0.8,
        "sevmek": 0.5,
        "beğenmek": 0.5,
        "muhteşem": 0.9,
        "harika": 0.9,
        "kötü": -0.8,
        "ölmek": -0.9,
        "imkânsız": -0.5,
        "şeref": 0.6,
        "şık": 0.6,
        "sık": 0.0,
        "gelmek": 0.1,
        "olmak": 0.0,
        "kot": 0.0,
        "Bos": 0.0,
        "boş": -0.4,
        "baymak": -0.5,
        "bayılmak": 0.5,
        "ölü": -0.8,
        "kürt": 0.0,
        "pencere": 0.1,
        "oldu": 0.0,
        "güzeller": np.nan,
        "sevme": np.nan,
    },
)


def test_an_inflected_word_takes_its_lemmas_row():
    entry = TURKISH.lookup("GÜZELDİ")
    assert (entry.polarity, entry.score) == ("positive", 0.8)
    assert (entry.basis, entry.via) == ("lemma", "güzel")
    assert 0.7 < entry.confidence < 0.8


@pytest.mark.parametrize(
    ("word", "polarity", "score", "via"),
    [
        ("sevmedim", "negative", -0.3, "sevmek"),
        ("ölmedi", "positive", 0.54, "ölmek"),
        ("gelmedi", "neutral", -0.06, "gelmek"),
        ("şerefsizler", "negative", -0.36, "şeref"),
    ],
)
def test_negation_reverses_and_damps(word, polarity, score, via):
    entry = TURKISH.lookup(word)
    assert (entry.polarity, entry.score, entry.via) == (polarity, score, via)
    assert entry.negated


def test_a_rule_holds_for_inflected_forms():
    assert TURKISH.lookup("Kürtlerin").basis == "rule"


@pytest.mark.parametrize(
    ("word", "via"),
    {
        "muhtesem": "muhteşem",
        "muhtesemdi": "muhteşem",
        "begenmedim": "beğenmek",
        "imkansız": "imkânsız",
        "kotu": "kötü",
        "bosa": "boş",
        "bayildim": "bayılmak",
        "olunca": "olmak",
        "HARIKA": "harika",
        "öldü": "ölmek",
        "olduk": "olmak",
        "güzeeeel": "güzel",
        "guzelll": "güzel",
        "harikaa": "harika",
        "gu\u0308zeldi": "güzel",
        "sevmesi": "sevmek",
    }.items(),
)
def test_the_row_that_answers(word, via):
    assert TURKISH.lookup(word).via == via


@pytest.mark.parametrize("word", ["hârika", "sik", "penceresiz", "xyzzy", "", "2000", "\n"])
def test_what_stays_unknown(word):
    """Accents are never dropped, rivals must agree, and a neutral stem has no opposite."""
    assert TURKISH.lookup(word).polarity == "unknown"


def test_a_real_inflection_comes_before_accents_and_a_guessed_one_after():
    spanish = lexicon_of("es", {"cortés": 0.7, "corte": 0.0, "estrés": -0.7, "estre": 0.0})
    assert spanish.lookup_all(["cortes", "estres"]).via == ["corte", "estrés"]


def test_a_stretched_letter_may_be_a_double_one():
    english = lexicon_of("en", {"god": 0.3, "good": 0.8, "love": 0.9})
    assert english.lookup_all(["gooood", "looove"]).via == ["good", "love"]


def test_a_negating_prefix_needs_a_stem_of_some_length():
    english = lexicon_of("en", {"joy": 0.9, "friendly": 0.8})
    assert english.lookup_all(["un-friendly", "injoy"]).via == ["friendly", ""]


def test_only_unknown_rows_change():
    refined = Lemma().refine(TURKISH.rows, TURKISH)
    changed = [new.word for old, new in zip(TURKISH.rows, refined, strict=True) if old != new]
    assert changed == ["güzeller", "sevme"]


def test_a_language_without_grammar_still_gets_its_accents():
    plain = attrs.evolve(TURKISH, language=Language(code="xx", name="Plain"))
    assert plain.lookup_all(["guzel", "güzeldi"]).via == ["güzel", ""]


@pytest.mark.real_data
def test_turkish_on_the_command_line(connote_command):
    outcome = connote_command("score", "tr", "güzeldi", "KÖTÜ", "şerefsizler", "hiç sevmedim")
    polarities = [line.split("\t")[1] for line in outcome.out.splitlines()[1:]]
    assert polarities == ["positive", "negative", "negative", "negative"]


def test_being_free_of_a_harm_is_only_mild_unless_it_is_a_seed():
    scores = {"pain": -0.8, "flaw": -0.7, "grief": -0.9, "count": 0.0, "dependent": -0.3}
    scores |= {"painless": 0.9, "pain-free": 0.8, "flawless": 0.9}
    scores |= {"countless": 0.6, "independent": 0.7}
    lexicon = lexicon_of("en", scores)
    basis = np.where([word == "flawless" for word in scores], Basis.SEED, Basis.GRAPH)
    lexicon = attrs.evolve(lexicon, rows=attrs.evolve(lexicon.rows, basis=basis))
    refined = lexicon.refined(lexicon.rows)
    assert refined.scores.score.tolist()[5:] == [0.35, 0.35, 0.9, 0.6, 0.7]
    assert lexicon.lookup("griefless").score == lexicon.lookup("grief-free").score == 0.35
