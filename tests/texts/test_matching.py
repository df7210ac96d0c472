import numpy as np
import pytest

from connote import Basis, Language, Lemma, Lexicon, Polarity, Rows, Scores
from connote_refiners.lemma import Lemma as ByLemma
from connote_texts.matching import Matcher

WORDS = [
    "waiter",
    "price",
    "prices",
    "pricey",
    "customer",
    "service",
    "wine",
    "the",
    "list",
    "año",
    "ano",
    "e-mail",
]


class Toy(Language):
    def lemmas(self, word):
        return [Lemma(word.removesuffix("s"))]

    def listed_lemma(self, word):
        return {"prices": "price", "wine": "grape"}.get(word)


def lexicon_of(words, **grammar):
    scores = Scores(np.zeros(len(words)), np.full(len(words), Polarity.NEUTRAL))
    rows = Rows.of(words, scores, np.full(len(words), Basis.SEED))
    return Lexicon(rows, Toy(code="xx", name="Toy", **grammar), [ByLemma()])


@pytest.fixture(scope="module")
def lexicon():
    return lexicon_of([*WORDS, "customer service", "grape"])


def found(lexicon, entries, *texts, exact=False):
    readings = lexicon.read(texts)
    matches = Matcher(lexicon, entries, exact=exact).find(readings, texts)
    start, end = readings.by_token.start, readings.by_token.end
    return [
        (entries[entry], texts[text][start[first] : end[last]])
        for entry, text, first, last in zip(*matches, strict=True)
    ]


@pytest.mark.parametrize(
    ("entry", "text", "loosely", "exactly"),
    [
        ("Waiter", "the WAITER, the waiters", ["WAITER", "waiters"], ["WAITER"]),
        ("price", "prices pricey", ["prices"], []),
        ("prices", "price prices", ["price", "prices"], ["prices"]),
        ("wine", "grape", [], []),
        ("pric*", "pricey apricot prices", ["pricey", "prices"], ["pricey", "prices"]),
        (
            "win* list",
            "wine lists; wine, list; wine list",
            ["wine lists", "wine list"],
            ["wine list"],
        ),
        ("service", "customer service", ["customer service"], ["customer service"]),
        ("service list", "customer services list", ["customer services list"], []),
        ("customer services", "customer services", ["customer services"], ["customer services"]),
        ("e mail", "e-mail", ["e-mail"], ["e-mail"]),
        ("Müller", "Muller's Müllers", ["Muller", "Müllers"], []),
        ("ano", "año ano", ["ano"], ["ano"]),
        ("Zorg", "Zorgs", ["Zorgs"], []),
        ("12", "12 waiters", [], []),
    ],
)
def test_what_an_entry_matches(lexicon, entry, text, loosely, exactly):
    assert [typed for _, typed in found(lexicon, [entry], text)] == loosely
    assert [typed for _, typed in found(lexicon, [entry], text, exact=True)] == exactly


def test_matches_overlap_and_stay_within_a_text(lexicon):
    entries = ["wine list", "wine", "wine", "list"]
    assert found(lexicon, entries, "wine", "list", "", "wine list") == [
        *[("wine", "wine")] * 2,
        ("list", "list"),
        *[("wine", "wine")] * 2,
        ("wine list", "wine list"),
        ("list", "list"),
    ]


def test_a_matcher_serves_batch_after_batch(lexicon):
    matcher = Matcher(lexicon, ["new*"])
    for texts, places in ([], []), (["wine", "newt"], [1]), (["newer", "", "newt"], [0, 2]):
        assert matcher.find(lexicon.read(texts), texts).text.tolist() == places


def test_no_entries_match_nothing(lexicon):
    assert found(lexicon, [], "wine") == []


def test_without_spaces_a_word_is_found_in_a_compound():
    lexicon = lexicon_of(["服务", "态度", "服务态度", "很", "好", "爱", "爱好"], spaced=False)
    assert found(lexicon, ["服务", "好", "很好"], "服务态度很好", "爱好") == [
        ("服务", "服务态度"),
        ("很好", "很好"),
        ("好", "好"),
    ]
