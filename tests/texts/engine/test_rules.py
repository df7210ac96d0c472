import math
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import ConnoteError, Polarity, Seed, language_of, read_recipe
from connote.building.corrections import corrected
from connote_refiners.identity import Identity
from connote_texts.engine import machine_code
from connote_texts.rules import Rules

NEGATION = {
    "not a very good film": "good (negated) -",
    "don't not love it": "love (negated) -",
    "not bad": "bad (negated) +",
    "not the plot, good": "not (negation) -; good +",
    "no\nGood": "no (negation) -; good +",
    "not\ngood": "good (negated) -",
    "not plot plot plot plot good": "not (negation) -; good +",
    "not 😍": "not (negation) -; 😍 +",
    "not a film because it is good": "not (negation) -; good +",
    "no plot and good film": "no (negation) -; good +",
    "i don't think that the long film is good": "good (negated) -",
    "i think nicht, that it is good": "good (negated) -",
    "not good, clean or sweet": "good (negated) -; clean (negated) -; sweet (negated) -",
    "not bad and good": "bad (negated) +; good +",
    "not only good": "good +",
    "never been so good": "good +",
    "not just good": "good +",
    "just good değil": "good +",
    "weder good noch clean": "good (negated) -; clean (negated) -",
    "noch good": "good +",
    "never not good": "good +",
    "no horror a good film": "horror (negated) +; good +",
    "never good": "good (negated) -",
    "it do not works": "works (work, negated) -",
    "good değil bad": "good (negated) -; bad -",
    "good degil": "good (negated) -",
    "love it nicht": "love (negated) -",
    "love nicht bad": "love +; bad (negated) +",
    "lovent": "lovent (love, negated) -",
    "no lovent": "lovent (love, negated) -",
    "lovent değil": "lovent (love) +",
    "good plotnt": "good (negated) -",
    "never not half bad": "never (negation) -; not half bad +",
}
CONTEXT = {
    "loves, foolish": "loves (love) +; foolish (spelling) -",
    "it is GOOD": "good (capitals) +",
    "IT IS GOOD": "good +",
    "very good!": "good (intensified, exclaimed) +",
    "good very": "good (intensified) +",
    "a bit slow": "slow (diminished) -",
    "awfully good": "good (intensified) +",
    "wonderfully slow": "slow (intensified) -",
    "too sweet, too long": "sweet (excessive) -; long (excessive) -",
    "not too bad": "bad (negated) +",
    "love. good, but bad": "love +; good (conceded) +; bad -",
    "although slow, good": "slow (conceded) -; good +",
    "if it is good, love": "good (supposed) +; love +",
    "bad, is it good?": "bad -; good (asked) +",
    "it would be good if long": "good (supposed) +",
    "i would love it": "love +",
    "why is it bad?": "bad -",
    "the debts falls": "falls (fall, fall) +",
    "profit falls": "falls (fall, fall) -",
}
PHRASES_AND_NAMES = {
    "kick the bucket": "kick the bucket -",
    "kicked the bucket list": "kick the bucket list +",
    "kicknt the bucket": "kick the bucket (negated) +",
    "kick, the bucket": "kick -",
    "cafe creme well-made": "café crème +; well-made +",
    "it has been good": "good +",
    "a has-been": "has-been -",
    "it is a good day": "good +",
    "a hot dog": "hot dog +",
    "the film Love is long": "",
    "Roger is long": "",
    "Foolish is long": "",
    "Mr Love": "",
    "Love it": "love +",
    "The Film Is Good": "good +",
}


@pytest.mark.parametrize(("text", "words"), (NEGATION | CONTEXT | PHRASES_AND_NAMES).items())
def test_rules_show_in_the_words(lexicon, counted, text, words):
    assert counted(lexicon, text) == words


def test_a_phrase_for_who_people_are_hides_its_words(lexicon_of, counted):
    lexicon = lexicon_of({"impaired": -0.7}, group_words=["hearing impaired"])
    assert counted(lexicon, "hearing impaired") == counted(lexicon, "hearing-impaired") == ""
    assert counted(lexicon, "impaired hearing") == "impaired -"


def test_the_compiled_rules_give_what_python_gives(lexicon, monkeypatch):
    texts = [*NEGATION, *CONTEXT, *PHRASES_AND_NAMES, "", " ".join([*NEGATION, *CONTEXT])]
    texts += ["<p>not &quot;good&quot;</p>\nBad. a", "(good), https: " + "é" * 3000]
    texts += [" ".join(f"w{number}" for number in range(3000))]  # the table of chunks must grow

    def read(loaded_from):
        monkeypatch.setattr("connote_texts.engine.workspace.LOADED_FROM", loaded_from)
        readings = attrs.evolve(lexicon).read(texts)
        tables = readings.by_text, readings.by_token, readings.by_term, readings.by_sentence
        return [column.tobytes() for table in tables for column in table]

    machine_code.wait_for_compiler()
    assert read(0) == read(math.inf)


def test_one_text_gets_what_it_gets_among_many(lexicon):
    texts = [*NEGATION, *CONTEXT, *PHRASES_AND_NAMES, "", "NA", "qwz", "<b>bad</b> &amp; 1/10"] * 40
    assert [lexicon.apply(text) for text in texts] == attrs.evolve(lexicon).apply(texts)


def test_a_text_with_thousands_of_terms_is_scored_alone_too(lexicon):
    text = "Good. Not bad. " * 1500
    assert lexicon.apply(text) == lexicon.apply([text])[0]
    assert lexicon.apply(text).positive == 3000


def test_an_abbreviation_does_not_take_the_next_texts_dot(lexicon):
    rules = Rules(words={"abbreviations": ("dr",)})
    read = attrs.evolve(lexicon, texts=rules).read
    ends = read(["kick the bucket Dr", ". good"]).by_text.token_end
    assert ends[1] - ends[0] == read([". good"]).by_text.token_end[0]


def test_threads_that_meet_new_words_at_once_get_what_one_does(lexicon):
    machine_code.wait_for_compiler()
    texts = [*NEGATION, *CONTEXT, *PHRASES_AND_NAMES]
    batches = [[f"{text} w{n}x{at}ish" for at, text in enumerate(texts * 5)] for n in range(24)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(attrs.evolve(lexicon).apply, batches))
    assert together == list(map(attrs.evolve(lexicon).apply, batches))


def test_a_number_with_a_score_is_told_from_others_of_its_shape(lexicon):
    texts = ["film 24/7, 100% or $2.41.", "film 24/7, 250% or $7.80. Good"]
    assert [score.negative for score in lexicon.apply(texts)] == [0, 0]
    own = corrected(lexicon, [Seed("250%", -1, "xx")])
    assert [score.negative for score in own.apply(texts)] == [0, 1]


def test_a_score_worked_out_on_paper(lexicon):
    rules = Rules(
        emphasis=2,
        pleasant=0.5,
        conceded=0.2,
        unpleasant_topic=0.1,
        dilution=0.1,
        shortest_sentence=4,
    )
    result = attrs.evolve(lexicon, texts=rules).apply("@ada A good plot but bad horror. Qwz 42")
    good, bad, horror = 0.5 * 0.49 * 0.2, 0.49, 0.1 * 0.49
    assert result.score == round((good - bad - horror) / (good + bad + horror + 0.1 * (6 + 4)), 4)
    assert result[1:5] == (Polarity.NEGATIVE, 7, 1, 2)


@pytest.mark.parametrize("text", ["It is a holiday.", "It is not a film.", "It is a bad film."])
def test_a_score_does_not_drift_with_length(lexicon, text):
    assert lexicon.apply(" ".join([text] * 50))[:2] == lexicon.apply(text)[:2]


def test_a_topic_and_a_denied_fact_are_neutral(lexicon):
    assert {it.polarity for it in lexicon.apply(["a holiday", "it is not a film"])} == {"neutral"}


def test_a_sentence_without_an_opinion_is_faint_but_still_orders_texts(lexicon):
    result = lexicon.apply("A holiday. A good holiday.")
    assert [it.rpartition(" ")[0] for it in result.words.split("; ")] == [
        "holiday (faint)",
        "good",
        "holiday",
    ]
    assert lexicon.apply("a holiday").score > 0


def test_a_text_of_which_little_is_known_is_unknown_and_guesses_do_not_count(lexicon):
    assert lexicon.apply("good" + " qwz" * 30)[:2] == (None, "unknown")
    assert lexicon.apply("foolish childish")[:2] == (None, "unknown")


def test_an_unknown_class_of_words_is_named():
    with pytest.raises(ConnoteError, match="Did you mean 'negators'"):
        read_recipe("en", settings={"texts.words.negator": ["nah"]})


def correcting(lexicon, labels):
    return corrected(lexicon, [Seed(k, v, lexicon.language.code) for k, v in labels.items()])


@pytest.mark.parametrize(
    "word",
    ["sars-2", "#win", "3 stars", "9/10", "R&D", "c++", "has been", "hot", "cafe creme", "the",
     "not", "@ada", "e.g.", "42", "+1", "x.com", "rock'n'roll", "well made", "Roger",
     "❤\ufe0f", ":D", "🦄", "%"],
)  # fmt: skip
def test_a_correction_always_holds(lexicon, word):
    texts = [word, f"a plot, ({word}) dog", f"a {word.upper()}.", f"a {word} dog"]
    results = correcting(lexicon, {word: -1}).apply(texts)
    assert [(it.polarity, it.positive, it.negative) for it in results] == [("negative", 0, 1)] * 4


def test_a_correction_holds_over_its_twins_and_not_inside_other_words(lexicon, counted):
    fixed = correcting(lexicon, {"has been": 1, "horror": 0, "qwz": 1, "5": -1})
    assert counted(fixed, "a has-been horrors qwzs 15 5.5 5g") == "has been +; qwzs (qwz) +"


def test_the_name_of_a_rule_is_not_taken_for_a_lemma(lexicon_of, counted):
    lexicon = lexicon_of({"identity": 0.7}, group_words="elves", slurs="pointy")
    lexicon = attrs.evolve(lexicon, refiners=[Identity()])
    assert counted(lexicon, "elves pointy identity") == "pointy -; identity +"


PIECES = "good bad not değil but kick the bucket lovent , . ? :) 😡 "
PIECES += "ـ \u064e \u200c \xad ΑΣ İ \u093c 樂 ' # \0"
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4), max_size=8).map(" ".join)


@pytest.mark.parametrize(
    "code", ["xx", "ar", "fa", "he", "el", "tr", "hi", "zh", "ja", "th", "yo", "am"]
)
@settings(max_examples=25, deadline=None, derandomize=True)
@given(texts=st.lists(TEXTS, max_size=6))
def test_n_texts_give_n_rows_each_as_if_alone(lexicon_of, code, texts):
    def fresh():
        made = lexicon_of(
            {"good": 0.7, "bad": -0.7, "kick the bucket": -0.9}, language=language_of(code)
        )
        return attrs.evolve(made, refiners=made.refiners[1:])  # lemmas would load a dictionary

    together, alone = fresh(), fresh()
    assert together.apply(texts) == [alone.apply(text) for text in reversed(texts)][::-1]
