import attrs
import numpy as np

from connote import Basis, Language, Lexicon, Rows, Scores
from connote_refiners.function_words import FunctionWords
from connote_refiners.identity import Identity

LANGUAGE = Language(
    code="xx", name="X", function_words="the", negators="not", group_words="elf", slurs="knife-ear"
)


def refined(refiner, scores, **marks):
    rows = Rows.of([*scores], Scores.by_sign(np.array([*scores.values()], float)), Basis.GRAPH)
    marks = {name: np.isin(rows.words, words) for name, words in marks.items()}
    rows = refiner.refine(attrs.evolve(rows, marks=marks), Lexicon(rows, LANGUAGE))
    return {it.word: (it.polarity, it.score) for it in rows if it.basis == Basis.RULE}


def test_identity_words_are_neutral_and_slurs_negative():
    scores = {"dwarf": -0.4, "Elf": np.nan, "knife-ear": 0.1, "stunty": -0.9, "orc": -0.7}
    assert refined(Identity(), scores, identity=["dwarf", "knife-ear"], slur=["stunty"]) == {
        "dwarf": ("neutral", 0),
        "Elf": ("neutral", 0),
        "knife-ear": ("negative", -0.6),
    }


def test_grammar_and_numbers_are_neutral():
    scores = {"The": 0.3, "not": -0.5, "3,5%": np.nan, "seven": 0.3, "4ever": 0.5, "good": 1}
    found = refined(FunctionWords(), scores, number=["seven"])
    assert found == dict.fromkeys(["The", "not", "3,5%", "seven"], ("neutral", 0))
