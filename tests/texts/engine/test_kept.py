import gc

import attrs

from connote import data
from connote_texts.engine import machine_code


def test_the_next_run_starts_with_the_listed_words_and_no_others(lexicon, tmp_path, monkeypatch):
    machine_code.wait_for_compiler()
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path))
    monkeypatch.setattr("connote_texts.engine.workspace.LOADED_FROM", 0)
    monkeypatch.setattr("connote_texts.engine.kept._FEWEST_NEW", 1)
    texts = ["Not GOOD, Kowalczyk kicked the bucket", "a Bad café", "Mr Rogers"]
    first = attrs.evolve(lexicon, key="toy").apply(texts)
    gc.collect()
    second = attrs.evolve(lexicon, key="toy")
    assert {"good", "café"} <= set(second.read([]).vocabulary.text)
    assert second.apply(texts) == first
    stored = b"".join(file.read_bytes() for file in data.cache_folder().glob("forms/*"))
    assert b"GOOD" in stored
    assert b"owalczyk" not in stored
    assert b"ogers" not in stored  # though it is read as a form of *roger*


def test_each_of_two_readers_adds_its_words_to_the_cache(lexicon, tmp_path, monkeypatch):
    machine_code.wait_for_compiler()
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path))
    monkeypatch.setattr("connote_texts.engine.workspace.LOADED_FROM", 0)
    monkeypatch.setattr("connote_texts.engine.kept._FEWEST_NEW", 1)
    one, other, later = (attrs.evolve(lexicon, key="toy") for _ in range(3))
    scores = [one.apply("a good film"), other.apply("a bad film")]
    lexicon.texts.keep_words()
    texts = later.read([]).vocabulary.text
    assert [texts.count(word) for word in ("good", "bad", "film")] == [1, 1, 1]
    assert later.apply(["a good film", "a bad film"]) == scores


def test_a_word_met_before_the_cache_was_read_is_no_obstacle(lexicon, tmp_path, monkeypatch):
    machine_code.wait_for_compiler()
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path))
    monkeypatch.setattr("connote_texts.engine.workspace.LOADED_FROM", 5)
    monkeypatch.setattr("connote_texts.engine.kept._FEWEST_NEW", 1)
    for texts in (["a good film"], ["good", "a bad film"]):
        keyed = attrs.evolve(lexicon, key="toy")
        for text in texts:
            keyed.apply(text)
        lexicon.texts.keep_words()
    assert {"good", "bad"} <= set(attrs.evolve(lexicon, key="toy").read(["     "]).vocabulary.text)
