"""A lexicon as a classifier of scikit-learn, which the extra `sklearn` installs."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from connote import ConnoteError, Floats, Ints, Lexicon, Polarity, build, load
from connote.building.recipe import is_lexicon_file
from connote.data.contents import StrPath
from connote.evaluation import label_of

_FAR = 4.0
"""How far apart the polarities are set: more than any two scores are."""
_SURE = 2.0
"""The standard errors by which the texts must show that numbered classes are out of order."""


class PolarityClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Classifies texts with `target`: a language, a recipe, a saved lexicon or a `Lexicon`."""

    def __init__(self, target: StrPath | Lexicon = "en") -> None:
        self.target = target

    def fit(self, X: Any, y: Any = None) -> Self:  # noqa: N803
        """Adapt the target, as `lexicon_`. Labels are polarities, or numbers: higher is better."""
        lexicon, texts = self.target, _texts(X)
        if not isinstance(lexicon, Lexicon):
            lexicon = load(lexicon) if is_lexicon_file(lexicon) else build(lexicon)
        if y is None:
            self.classes_ = np.array(["negative", "neutral", "positive"])
            self.lexicon_, self._centres = lexicon.adapt(texts), _FAR * _ratings(self.classes_)
            return self
        check_classification_targets(y)
        self.classes_, places = np.unique(column_or_1d(y, warn=True), return_inverse=True)
        ratings = _ratings(self.classes_)
        if self.classes_.tolist() == list(range(len(ratings))):
            # Wrappers such as VotingClassifier number any labels so, in alphabetical order.
            ratings = ratings[_ranks(_scores(lexicon, texts)[0], places)]
        self.lexicon_ = lexicon.adapt(texts, ratings[places], scale=(-1, 1))
        means = _means(_scores(self.lexicon_, texts)[0], places)
        self._centres = _FAR * np.array([Polarity.of_rating(rating).sign for rating in ratings])
        self._centres[np.argsort(ratings, kind="stable")] += np.sort(means)
        return self

    def predict(self, X: Any) -> Any:  # noqa: N803
        """The class of each text's polarity. Of several or none, that of the nearest mean score."""
        best = self._margins(X).argmax(axis=1)
        return self.classes_[best]

    def decision_function(self, X: Any) -> Floats:  # noqa: N803
        """How far inside each class a text lies. With two classes, inside the second."""
        margins = self._margins(X)
        return margins[:, 1] if len(self.classes_) == 2 else margins

    def _margins(self, texts: Any) -> Floats:
        """Texts and classes lie on one line, by polarity and then by score."""
        check_is_fitted(self)
        scores, signs = _scores(self.lexicon_, _texts(texts))
        positions, order = (scores + _FAR * signs)[:, None], self._centres.argsort(kind="stable")
        centres = self._centres[order]
        borders = np.array([-np.inf, *(centres[:-1] + centres[1:]) / 2, np.inf])
        margins = np.minimum(positions - borders[:-1], borders[1:] - positions)
        return np.asarray(margins[:, order.argsort()])


def _scores(lexicon: Lexicon, texts: list[Any]) -> tuple[Floats, Ints]:
    """Each text's score and the sign of its polarity, which are zero if it is unknown."""
    scored = lexicon.apply(texts)
    scores = np.array([text.score or 0 for text in scored], float)
    return scores, np.array([text.polarity.sign for text in scored], int)


def _means(scores: Floats, places: Ints) -> Floats:
    return np.bincount(places, scores) / np.bincount(places)


def _ranks(scores: Floats, places: Ints) -> Ints:
    """Each class's number, unless a lower one clearly outscores a higher. Then its mean's rank."""
    means, shares = _means(scores, places), 1 / np.bincount(places)
    errors = np.std(scores - means[places]) * np.sqrt(np.add.outer(shares, shares))
    if np.triu(np.subtract.outer(means, means) > _SURE * errors).any():
        return means.argsort(kind="stable").argsort()
    return np.arange(len(means))


def _texts(column: Any) -> list[Any]:
    return list(column_or_1d(np.asarray(column, object)))


def _ratings(classes: Any) -> Floats:
    """Each class from -1 to 1. Numbers span that range, about zero if some are below it."""
    if len(classes) < 2:
        raise ConnoteError("The labels have only one class. It takes two to fit a classifier.")
    try:
        numbers = classes.astype(float)
    except ValueError:
        labels = [label_of(name.strip(), None, "`y`") for name in classes]
        return np.array([label[1] if label else 0 for label in labels], float)
    low, high = numbers.min(), numbers.max()
    ratings = numbers / max(-low, high) if low < 0 else 2 * (numbers - low) / (high - low) - 1
    return np.asarray(ratings)
