import math
import threading
from typing import ClassVar

import attrs
import numpy as np
import pytest

import connote
from connote import ConnoteError, PluginError, Polarity, Reading, Term, Token
from connote.texts import TextScore, weigh


def test_no_known_word_is_not_the_same_as_neutral(lexicon):
    nothing = TextScore(None, Polarity.UNKNOWN, 0, 0, 0, "")
    assert lexicon.apply(["", "... @good"]) == [nothing] * 2
    assert lexicon.apply("qwz") == nothing._replace(tokens=1)
    assert lexicon.apply("film") == TextScore(0, Polarity.NEUTRAL, 1, 0, 0, "")


def test_a_missing_text_is_an_empty_one_alone_or_in_a_list(lexicon):
    pandas = pytest.importorskip("pandas")
    missing = [None, math.nan, np.float32("nan"), pandas.NA]
    assert [*map(lexicon.apply, missing)] == lexicon.apply(missing) == lexicon.apply([""] * 4)


def test_a_whole_table_is_refused(lexicon):
    table = pytest.importorskip("pandas").DataFrame({"good": ["bad"]})
    assert lexicon.apply(table["good"]) == [lexicon.apply("bad")]
    with pytest.raises(ConnoteError, match="column of texts"):
        lexicon.apply(table)


def test_any_iterable_gives_a_list(lexicon):
    assert lexicon.apply(iter(["good", "bad"])) == [lexicon.apply("good"), lexicon.apply("bad")]
    assert lexicon.apply([]) == []
    with pytest.raises(ConnoteError, match="must be a string"):
        lexicon.apply([["1", "good"]])


def test_weights_are_by_lemma_with_unknown_words_and_no_function_words(lexicon):
    weights = weigh(lexicon, ["The horror, the horrors!", "not good", "qwz " * 30, "a film"])
    assert list(weights) == ["qwz", "horror", "good", "film"]


@pytest.mark.parametrize("is_declared", [False, True])
def test_a_refiner_stays_in_its_thread_unless_it_works_in_any(lexicon, monkeypatch, is_declared):
    monkeypatch.setattr("connote.texts.scoring._BATCH_TEXTS", 20)
    monkeypatch.setattr("connote.texts.scoring.cores", lambda: 2)
    threads = set()

    class Watcher:
        name, works_in_threads = "watcher", is_declared

        def refine(self, rows, lexicon):
            threads.add(threading.current_thread())
            return rows

    texts = [f"good w{number}" for number in range(200)]
    scores = attrs.evolve(lexicon, refiners=[Watcher()]).apply(texts)
    assert scores == [lexicon.apply(text) for text in texts]
    assert (threads != {threading.current_thread()}) == is_declared


@attrs.frozen
class FirstWord:
    """A text is as good as its first word."""

    name: ClassVar[str] = "first-word"
    factor: float = 1.0
    dropped: int = 0

    def reader(self, lexicon):
        def reading(text):
            entry = lexicon.lookup(text.split()[0])
            token = Token(entry.word, basis=entry.basis)
            score = self.factor * entry.score
            return Reading(score, Polarity.of_sign(score), [token], [Term(token, score)])

        return lambda texts: list(map(reading, texts[self.dropped :]))


def test_a_recipe_chooses_a_plugins_rules_for_texts(toy, install, write, connote_command):
    install(text_rules=[FirstWord])
    write("mine.toml", 'language = "qaa"\n[texts]\nname = "first-word"\nfactor = -0.5\n')
    status, out, _ = connote_command("apply", "mine.toml", write("texts.csv", "text\ngood good\n"))
    assert (status, out.splitlines()[1]) == (0, "good good,-0.5,negative,1,0,1,good -0.5")


def test_rules_that_lose_a_text_are_stopped(toy):
    lexicon = connote.build("qaa", settings={"texts": FirstWord(dropped=1)})
    with pytest.raises(PluginError, match="too few or too many readings"):
        lexicon.apply(["good", "bad"])


def test_a_recipe_sets_constants_and_adds_words_without_building_again(toy, write):
    write("mine.toml", 'language = "qaa"\n[texts]\nwords.negators = ["nah"]\n')
    assert connote.build("qaa").apply("nah good").polarity == "positive"
    assert connote.build("mine.toml").apply("nah good").polarity == "negative"
    assert (
        connote.build("qaa", settings={"texts.positive_from": 1}).apply("good").polarity
        == "neutral"
    )
    assert toy.calls["score"] == 1
