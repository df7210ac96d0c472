"""What people really write: answers, asides, ratings, stray capitals and damaged text."""

import pytest

RULES = {
    "weder good noch bad": "",
    "not good, not bad": "",
    "weder good noch clean": "good (negated) -; clean (negated) -",
    "good? yes.": "good +",
    "good? nope": "good (negated) -",
    "bad? not so, sweet": "bad (negated) +; sweet +",
    "good? no plot": "good (asked) +; no (negation) -",
    "it is great": "great +",
    "a great horror": "horror (intensified) -",
    "a great horror film": "great +; horror -",
    "it is not, to be honest, good": "good (negated) -",
    "no, to be honest, it is good": "no (negation) -; good +",
    "to be honest it is bad": "bad -",
    "it works sadly nicht": "works (work, negated) -; sadly -",
    "it used to be good": "good (conceded) +",
    "dogs escape a horror": "escape (ended) +",
    "the escape is bad": "bad -",
}
CAPITALS = {
    "it is a Bad film": "bad -",
    "it is a Great film": "great +",
    "a plot | Great Dog in a film": "great +",
    "it is a dog Love is a film": "",
    "it is on Great a day": "",
    "it is a Great Dog film a day": "",
}
RATINGS = {
    "2/10": "2/10 -",
    "⭐ 1/5": "1/5 -",
    "a film. 4,5 out of 5!": "4.5/5 (exclaimed) +",
    "i give it 1 star": "1/5 -",
    "★★☆☆☆ a film": "2/5 -",
    "⭐⭐⭐⭐⭐": "5/5 +",
    "a film, 3/5": "",
    "a film on 2/10": "",
    "a film 2/10/2020": "",
    "1/5 of a film": "",
    "4 out of 5 dogs": "",
    "a 2 star film": "",
    "⭐ a film": "",
}


@pytest.mark.parametrize(("text", "expected"), (RULES | CAPITALS | RATINGS).items())
def test_what_counts(lexicon, counted, text, expected):
    assert counted(lexicon, text) == expected


@pytest.mark.parametrize(
    "damaged",
    [
        "i don’t love café".encode().decode("cp1252"),
        "i don’t love café".encode().decode("mac_roman"),
        r"i don\u2019t love caf\u00e9",
        str("i don’t love café".encode()),
        "i don<U+2019>t love café",
        "i don t love café",
        "i don?t love café",
        str(["i", "don't", "love", "café"]),
        "[i, don't, love, café]",
    ],
)
def test_a_damaged_text_reads_as_the_whole_one(lexicon, damaged):
    assert lexicon.apply(damaged).words == lexicon.apply("i don't love café").words


def test_sound_text_is_left_as_it_is(lexicon, counted):
    assert counted(lexicon, "«café» café… C:\\new\\bad") == "café +; café +"
