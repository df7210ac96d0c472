import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import ConnoteError, Polarity, Seed
from connote.building.corrections import corrected
from connote.texts import TextScore, rules, weigh


def counted(lexicon, text):
    """The words that counted, with the signs of their weights but not the sizes."""
    return [it.rstrip("0123456789.") for it in lexicon.apply(text).words.split("; ") if it]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The film is GOOD", ["good +"]),
        ("loves, foolish", ["loves (love) +", "foolish (spelling) -"]),
        ("not a very good film", ["good (negated) -"]),
        ("don't not love it", ["love (negated) -"]),
        ("not bad", ["bad (negated) +"]),
        ("not the plot, good", ["not (negation) -", "good +"]),
        ("no\ngood", ["no (negation) -", "good +"]),
        ("not" + " plot" * rules.REACH + " good", ["not (negation) -", "good +"]),
        ("not 😍", ["not (negation) -", "😍 +"]),
        ("good değil bad", ["good (negated) -", "bad -"]),
        ("good degil", ["good (negated) -"]),
        ("love it nicht", ["love (negated) -"]),
        ("café nicht bad", ["café +", "bad (negated) +"]),
        ("love nicht café", ["love (negated) -", "café +"]),
        ("lovent", ["lovent (love, negated) -"]),
        ("never lovent", ["lovent (love, negated) -"]),
        ("lovent değil", ["lovent (love) +"]),
        ("good plotnt", ["good (negated) -"]),
        ("plotnt", ["plotnt (plot, negation) -"]),
        ("love. good, but bad", ["love +", "good (conceded) +", "bad -"]),
        ("not but good", ["not (negation, conceded) -", "good +"]),
        ("kick the bucket", ["kick the bucket -"]),
        ("kicked the bucket list", ["kick the bucket list +"]),
        ("kicknt the bucket", ["kick the bucket (negated) +"]),
        ("kick, the bucket", ["kick -"]),
        ("cafe creme well made well-made", ["café crème +", "well-made +", "well-made +"]),
        ("it is no good", ["good (negated) -"]),
        ("never not half bad", ["never (negation) -", "not half bad +"]),
        ("no wonder it is good", ["good +"]),
    ],
)
def test_rules_show_in_the_words(lexicon, text, words):
    assert counted(lexicon, text) == words


def test_a_score_worked_out_on_paper(lexicon):
    good, bad = rules.PLEASANT * 0.8**rules.EMPHASIS, -(0.8**rules.EMPHASIS)
    total = good * rules.CONCEDED + bad + good * rules.DENIED_GOOD
    result = lexicon.apply("@ada A good plot but bad, not good. Qwz 42")
    assert result.score == pytest.approx(math.tanh(total / math.sqrt(8)), abs=1e-4)
    assert result[1:5] == (Polarity.NEGATIVE, 8, 1, 2)


def test_denying_a_mild_word_is_as_negative_as_denying_a_neutral_one(lexicon_of):
    mild, neutral = lexicon_of({"like": 0.25, "load": 0}, negators="not").apply(
        ["not like", "not load"]
    )
    assert mild.score == neutral.score < 0


def test_no_known_word_is_not_the_same_as_neutral(lexicon):
    nothing = TextScore(None, Polarity.UNKNOWN, 0, 0, 0, "")
    assert lexicon.apply(["", None, math.nan, "... @good"]) == [nothing] * 4
    assert lexicon.apply("qwz") == nothing._replace(tokens=1)
    assert lexicon.apply("film") == TextScore(0, Polarity.NEUTRAL, 1, 0, 0, "")


def test_any_iterable_gives_a_list(lexicon):
    assert lexicon.apply(iter(["good", "bad"])) == [lexicon.apply("good"), lexicon.apply("bad")]
    assert lexicon.apply([]) == []
    with pytest.raises(ConnoteError, match="must be a string"):
        lexicon.apply([["1", "good"]])


PIECES = "good bad not değil nicht but kick the bucket list lovent , . :) 😡 qwz café crème"
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4), max_size=8).map(" ".join)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(TEXTS, max_size=6))
def test_a_text_scores_the_same_in_any_company(lexicon, texts):
    assert lexicon.apply(texts) == [lexicon.apply(text) for text in texts]


def test_corrections_hold_for_inflected_forms_and_signs(lexicon):
    labels = {"horror": 0, "qwz": 1, "❤\ufe0f": -1, ":D": 0, "🦄": 1}
    seeds = [Seed(k, v, "xx", polarity=Polarity.of_sign(v)) for k, v in labels.items()]
    text = "horrors qwzs ❤ :D 🦄"
    assert counted(lexicon, text) == ["horrors (horror) -", "❤ +", ":d +"]
    assert counted(corrected(lexicon, seeds), text) == ["qwzs (qwz) +", "❤ -", "🦄 +"]


def test_weights_are_by_lemma_with_unknown_words_and_no_function_words(lexicon):
    weights = weigh(lexicon, ["The horror, the horrors!", "not good", "qwz " * 30, "a film"])
    assert list(weights) == ["qwz", "horror", "good", "film"]
