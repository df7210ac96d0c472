import numpy as np
import pytest

from connote import Basis, Language, Lexicon, Polarity, Rows, Scores

ENGLISH = Language(code="en", name="English")


@pytest.fixture
def saved(tmp_path):
    """Save words with their scores under a file name. Within 0.05 of zero is neutral."""

    def save(scores, name, language=ENGLISH, **options):
        values = np.array(list(scores.values()), float)
        labelled = Scores.by_sign(values, votes=np.arange(len(values), dtype=float))
        labelled.polarity[np.abs(values) < 0.05] = Polarity.NEUTRAL
        rows = Rows.of(list(scores), labelled, Basis.GRAPH)
        Lexicon(rows, language).save(tmp_path / name, **options)
        return tmp_path / name

    return save


@pytest.fixture
def awkward():
    """Words that some format would take for something else, with scores."""
    words = ["null", "NA", "=1+1", "[red]", "<b>", 'a"b', "l'été", "no", "#tag", "-ish", "@me"]
    words += ["'=x", "a,b;c", "a\\n", "007", "ağır", "😀", "\x7f\x9b"]
    return {word: (-1) ** place * 0.6 for place, word in enumerate(words)}
