import attrs
import numpy as np
import pytest

from connote import Basis, Language, Lemma, Lexicon, Polarity, Rows, Scores

SCORES = {
    "good": 0.8,
    "bad": -0.8,
    "love": 0.9,
    "horror": -0.7,
    "café": 0.5,
    "kick": -0.4,
    "bucket": 0.0,
    "kick the bucket": -0.9,
    "kick the bucket list": 0.6,
    "café crème": 0.7,
    "well-made": 0.6,
    "no wonder": 0.0,
    "it is no": 0.0,
    "not half bad": 0.6,
    "film": 0.1,
    "plot": 0.0,
    "the": 0.5,
}


class Toy(Language):
    """English, but for the ending -nt, which denies a verb as Turkish -me does."""

    works_in_threads = True

    def lemmas(self, word):
        return [Lemma(word.removesuffix(it), it == "nt") for it in ("s", "ed", "nt")]


@attrs.frozen
class Guesser:
    """Answers by lemma, and guesses from their spelling that words in -ish are bad."""

    name = "guesser"
    works_in_threads = True

    def refine(self, rows, lexicon):
        for place, word in enumerate(rows.words):
            lemmas = [it for it in lexicon.language.lemmas(word) if it.spelling in lexicon]
            if lemmas:
                (spelling, negated), basis = lemmas[0], Basis.LEMMA
                score = lexicon[spelling].score * (-1 if negated else 1)
                via = spelling
            elif word.endswith("ish"):
                score, basis, via, negated = -0.8, Basis.SPELLING, "", False
            else:
                continue
            rows = rows.answer(np.array([place]), rated([score]), basis, [via], negated)
        return rows


def rated(values):
    return Scores(np.array(values), np.array([Polarity.of_rating(it) for it in values]))


@pytest.fixture(scope="session")
def lexicon_of():
    def make(scores, **grammar):
        rows = Rows.of(list(scores), rated(list(scores.values())), Basis.GRAPH)
        return Lexicon(rows, Toy(code="xx", name="Toy", **grammar), [Guesser()])

    return make


@pytest.fixture(scope="session")
def lexicon(lexicon_of):
    return lexicon_of(
        SCORES,
        function_words="the a is it very l'",
        negators="not no never don't n' nicht",
        trailing_negators="değil nicht",
        contrasts="but",
    )


@pytest.fixture
def saved(tmp_path, lexicon):
    """The lexicon as a file, in a language that connote doesn't know."""
    lexicon.save(tmp_path / "toy.tsv")
    return tmp_path / "toy.tsv"
