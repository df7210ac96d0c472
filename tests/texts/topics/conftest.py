import numpy as np
import pytest

from connote import Basis, Language, Lemma, Lexicon, Polarity, Rows, Scores
from connote_refiners.lemma import Lemma as ByLemma

JUDGEMENTS = {"good": 0.7, "great": 0.9, "bad": -0.7, "rude": -0.8, "better": 0.7, "best": 0.9}
JUDGEMENTS |= {"pricey": -0.6}
PLAIN = "food service waiter server price window pizza pasta sat buy battery life ordered rose"


class Toy(Language):
    def lemmas(self, word):
        return [Lemma(word.removesuffix("s"))]


@pytest.fixture(scope="session")
def lexicon():
    scores = JUDGEMENTS | dict.fromkeys(PLAIN.split(), 0) | {"killed": -0.9}
    rated = Scores(
        np.array([*scores.values()], float),
        np.array([Polarity.of_rating(score) for score in scores.values()]),
        opinion=np.array([float(word in JUDGEMENTS) for word in scores]),
    )
    language = Toy(
        code="en",
        name="Toy",
        function_words="the a i we it is was were by and than",
        negators="not nothing",
        contrasts="but",
        word_classes={"conjunctions": ["and"], "rises": ["rose"]},
    )
    return Lexicon(Rows.of(list(scores), rated, Basis.SEED), language, [ByLemma()])
