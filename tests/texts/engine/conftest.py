import attrs
import numpy as np
import pytest

from connote import Basis, Language, Lemma, Lexicon, Polarity, Rows, Scores
from connote_refiners.lemma import Lemma as ByLemma
from connote_texts.rules import Rules

JUDGEMENTS = {
    "good": 0.7, "bad": -0.7, "love": 0.9, "better": 0.7, "clean": 0.5, "sweet": 0.6, "slow": -0.5,
    "awfully": -0.8, "wonderfully": 0.8, "café": 0.5, "well-made": 0.6, "kick the bucket": -0.9,
    "kick the bucket list": 0.6, "café crème": 0.7, "not half bad": 0.6,
    "great": 0.8, "sadly": -0.6, "honest": 0.7,
}  # fmt: skip
TOPICS = {
    "horror": -0.7,
    "holiday": 0.6,
    "kick": -0.4,
    "bucket": 0,
    "film": 0.1,
    "plot": 0,
    "long": 0,
}
TOPICS |= dict.fromkeys(["work", "think", "profit", "debt", "fall", "day", "hot", "dog"], 0)
INFERRED = {"has-been": -0.6, "good day": 0, "hot dog": 0.4, "it is": -0.5, "roger": -0.5}
CLASSES = {
    "false_negators": ["not only"],
    "paired_negators": ["weder", "noch"],
    "cancelling_negators": ["never"],
    "restrictives": ["just"],
    "conditionals": ["would"],
    "titles": ["mr"],
    "absolute_negators": ["never"],
    "comparatives": ["so", "better"],
    "belief_words": ["think"],
    "workings": ["work"],
    "concessions": ["although"],
    "clause_openers": ["because"],
    "conjunctions": ["and", "or"],
    "intensifiers": ["very", "awfully"],
    "diminishers": ["a bit"],
    "excess": ["too"],
    "conditions": ["if"],
    "asking_why": ["why"],
    "falls": ["fall"],
    "goods": ["profit"],
    "ills": ["debt"],
    "endings": ["escape"],
    "sizes": ["great"],
    "stances": ["sadly"],
    "yes_words": ["yes"],
    "no_words": ["nope"],
    "names": ["roger", "love"],
    "prepositions": ["on"],
    "abbreviations": ["dr"],
    "asides": ["to be honest"],
    "formerly": ["used to"],
    "rating_words": ["give"],
    "out_of": ["out of", "of"],
    "stars": ["star", "stars"],
    "adverb_endings": ["ly"],
}


class Toy(Language):
    """English, but for the ending -nt, which denies a verb as Turkish -me does."""

    def lemmas(self, word):
        return [Lemma(word.removesuffix(it), it == "nt") for it in ("s", "ed", "nt")]


@attrs.frozen
class Guesser:
    """Guesses from their spelling that words in -ish are bad."""

    def refine(self, rows, lexicon):
        places = np.array([it for it in rows.unanswered if rows.words[it].endswith("ish")], int)
        return rows.answer(places, Scores.by_sign(np.full(len(places), -0.8)), Basis.SPELLING)


@pytest.fixture(scope="session")
def lexicon_of():
    def make(judgements, topics=(), inferred=(), language=None, **grammar):
        scores = {**judgements, **dict(topics), **dict(inferred)}
        polarity = np.array([Polarity.of_rating(it) for it in scores.values()])
        opinion = np.array([float(it in judgements) for it in scores])
        basis = np.array([Basis.GRAPH if it in inferred else Basis.SEED for it in scores])
        rated = Scores(np.array([*scores.values()], float), polarity, opinion=opinion)
        language = language or Toy(code="xx", name="Toy", **grammar)
        return Lexicon(Rows.of(list(scores), rated, basis), language, [ByLemma(), Guesser()])

    return make


@pytest.fixture(scope="session")
def lexicon(lexicon_of):
    return lexicon_of(
        JUDGEMENTS,
        TOPICS,
        INFERRED,
        function_words="the a i is it that so has been and or l' j' do",
        negators="not no never don't n' nicht",
        trailing_negators="değil nicht",
        contrasts="but",
        word_classes=CLASSES,
    )


@pytest.fixture(scope="session")
def counted():
    """The words that counted, with the signs of their weights but not the sizes."""

    def count(lexicon, text):
        words = attrs.evolve(lexicon, texts=Rules(faint_below=0)).apply(text).words
        return "; ".join(it.rstrip("0123456789.") for it in words.split("; "))

    return count
