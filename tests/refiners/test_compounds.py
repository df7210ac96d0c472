import numpy as np
import pytest

from connote import Basis, Lexicon, Rows, Scores, calibration, language_of
from connote_refiners.compounds import Compounds

WORDS = {"Liebling": 0.7, "Film": 0, "Schaden": -0.6, "Freude": 0.8, "Haus": 0, "Fehler": -0.5}


def lookup(word, code="de"):
    score = np.array([*WORDS.values()])
    rows = Rows.of([*WORDS], Scores(score, calibration.labels(score)), Basis.GRAPH)
    return Lexicon(rows, language_of(code), [Compounds()]).lookup(word)


@pytest.mark.parametrize(
    ("word", "part"),
    [("Lieblingsfilm", "Liebling"), ("Filmfehlern", "Fehler"), ("Schadenfreude", "Schaden")],
)
def test_a_compound_takes_its_more_polar_part(word, part):
    entry = lookup(word)
    assert (entry.via, entry.score, entry.basis) == (part, WORDS[part], "lemma")


@pytest.mark.parametrize("word", ["Filmhaus", "Fehlerxqzwk", "Xqzwkfehler", "Fehler" * 20])
def test_neutral_or_unknown_parts_say_nothing(word):
    assert lookup(word).polarity == "unknown"


def test_only_in_a_language_that_writes_compounds_as_one_word():
    assert lookup("Lieblingsfilm", "fr").polarity == "unknown"
