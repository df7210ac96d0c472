"""A lexicon as a classifier of scikit-learn, which the extra `sklearn` installs."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from connote import ConnoteError, Floats, Lexicon, Polarity, build, load
from connote.building.recipe import is_lexicon_file
from connote.data.reading import StrPath
from connote.evaluation import label_of

_FAR = 4.0
"""The greatest squared distance between two scores."""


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
            self.lexicon_, self._ratings = lexicon.adapt(texts), _ratings(self.classes_)
            self._centres = self._ratings
            return self
        check_classification_targets(y)
        self.classes_, places = np.unique(column_or_1d(y, warn=True), return_inverse=True)
        self._ratings = _ratings(self.classes_)
        self.lexicon_ = lexicon.adapt(texts, self._ratings[places], scale=(-1, 1))
        scores = [it.score or 0 for it in self.lexicon_.apply(texts)]
        self._centres = np.bincount(places, scores) / np.bincount(places)
        return self

    def predict(self, X: Any) -> Any:  # noqa: N803
        """The class of each text's polarity. Of several or none, that of the nearest mean score."""
        best = self._nearness(X).argmax(axis=1)
        return self.classes_[best]

    def decision_function(self, X: Any) -> Floats:  # noqa: N803
        """How near each text is to each class. With two, how much nearer to the second."""
        nearness = self._nearness(X)
        return nearness[:, 1] - nearness[:, 0] if len(self.classes_) == 2 else nearness

    def _nearness(self, texts: Any) -> Floats:
        check_is_fitted(self)
        scored = self.lexicon_.apply(_texts(texts))
        scores, signs = [it.score or 0 for it in scored], [it.polarity.sign for it in scored]
        differs = np.not_equal.outer(signs, [Polarity.of_rating(it).sign for it in self._ratings])
        return np.asarray(-(np.subtract.outer(scores, self._centres) ** 2) - _FAR * differs)


def _texts(column: Any) -> list[Any]:
    return list(column_or_1d(np.asarray(column, object)))


def _ratings(classes: Any) -> Floats:
    """Each class from -1 to 1. Numbers span that range, about zero if some are below it."""
    if len(classes) < 2:
        raise ConnoteError("The labels have only one class. It takes two to fit a classifier.")
    try:
        numbers = classes.astype(float)
    except ValueError:
        labels = [label_of(it.strip(), None, "`y`") for it in classes]
        return np.array([it[1] if it else 0 for it in labels], float)
    low, high = numbers.min(), numbers.max()
    ratings = numbers / max(-low, high) if low < 0 else 2 * (numbers - low) / (high - low) - 1
    return np.asarray(ratings)
