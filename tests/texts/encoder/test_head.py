"""What needs no model."""

import sys

import numpy as np
import pytest

import connote
from connote_texts.encoder import head, model


def test_the_shipped_head_is_that_of_the_sentences():
    with np.load(head.SHIPPED) as shipped:
        assert shipped["basis"].item() == head.basis(), "run scripts/encoder_head.py"


def test_the_sentences_are_many_and_about_a_third_are_neutral():
    texts, tones = head.sentences()
    assert len(set(texts)) >= 6000
    assert set(tones) == {-1, -0.5, 0, 0.5, 1}
    assert np.mean(tones == 0) == pytest.approx(1 / 3, abs=0.05)


def test_a_head_recovers_the_tones_whatever_the_vectors_scale():
    tones = head.sentences()[1]
    clues = np.column_stack([tones, abs(tones), np.random.default_rng(0).normal(size=len(tones))])

    class Encoder:
        def vectors(self, texts):
            return 5 + clues / 1000

    fitted = head.applied(head.fit(Encoder())["head"], Encoder().vectors([]))
    assert fitted == pytest.approx(clues[:, :2], abs=0.05)


def test_without_the_extra_one_message_says_what_to_do(connote_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    model.load.cache_clear()
    (tmp_path / "words.csv").write_text("word,score\ngood,1\nbad,-1\n")
    (tmp_path / "texts.csv").write_text("text\ngood\n")
    command = "apply", "words.csv", "texts.csv", "--language", "en", "-o", "out.csv", "--encoder"
    status, _, err = connote_command(*command)
    assert (status, "pip install '.[encoder]'" in err) == (2, True)
    assert not (tmp_path / "out.csv").exists()


def test_a_recipe_states_the_model_and_its_revision():
    rules = connote.read_recipe("en", settings={"texts.name": "encoder"}).texts
    assert (rules.model, rules.revision) == (model.DEFAULT_MODEL, model.DEFAULT_REVISION)


def test_a_tone_about_a_thing_is_refused(connote_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.csv").write_text("word,score\ngood,1\nbad,-1\n")
    (tmp_path / "texts.csv").write_text("text\ngood food\n")
    command = "apply", "words.csv", "texts.csv", "--language", "en", "--about", "food", "--encoder"
    status, _, err = connote_command(*command)
    assert (status, "can't say what a tone is about" in err) == (2, True)
