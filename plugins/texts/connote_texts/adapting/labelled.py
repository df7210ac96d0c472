"""Fit words' weights to labels, by Bayesian linear regression with the lexicon as the prior.

The weights may depart from the prior in several ways. How far in each is chosen by the marginal
likelihood of the labels (Rasmussen and Williams 2006, section 5.4), so that a few labels move the
weights only where they can, and many move each word by itself.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy

from connote import Floats, Ints
from connote_texts.adapting.themes import themes_of
from connote_texts.adapting.unlabelled import Neighbours

_USUAL_DEPARTURE, _USUAL_NOISE = 0.025, 0.4
"""The shares of the labels' variance that are expected of each departure, and of chance."""
_DOUBT = 1.5
"""The standard deviation of those shares' logarithms."""
_BLOCK, _MOST_BLOCKS = 400, 8
"""The likelihood is summed over blocks of texts, since its cost is cubic in their size."""
_MANY, _LOOSENINGS, _SHOWN = 2000, (1, 3, 10), 0.75
"""Blocks of short texts share few words, and so understate how far single words depart. With this
many labels, each of these factors on that is fitted to a share of them, and tried on the rest."""
_MOST_STEPS = 300
_LEAST_LEANING = 0.08
"""The least deviation of the texts' leanings: a lexicon that misses their words gives no scale."""


class Covariance(NamedTuple):
    """That of words' weights: `diag(own) + shared @ shared.T`."""

    own: Floats
    shared: Floats

    def of_texts(self, texts: scipy.sparse.csr_array) -> Floats:
        """The covariance that it gives to the sums of some texts, once they are centred."""
        shared = texts @ self.shared
        whole = (texts.multiply(self.own) @ texts.T).toarray() + shared @ shared.T
        return np.asarray(whole - whole.mean(0) - whole.mean(1)[:, None] + whole.mean())


class Regression:
    """It is set up without labels, so one serves every fold of a cross-validation."""

    def __init__(self, neighbours: Neighbours, ratings: Floats) -> None:
        uses, learnt = neighbours.uses, neighbours.weights() - neighbours.uses.weights
        prior = uses.weights + learnt / 2  # The labels will say whether more or less of it holds.
        self._prior, self._ratings = prior, ratings
        self._texts = (scipy.sparse.diags_array(1 / uses.spread) @ uses.factors)[: len(ratings)]
        self._rest = (uses.rest / uses.spread)[: len(ratings)]
        themes, nothing = themes_of(uses), np.zeros((len(prior), 0))
        any_word = uses.rarity / uses.repeats
        polar_word = any_word * np.sqrt(np.abs(prior))
        self._departures = [
            # Each word by itself, or the words of a theme together; perhaps the polar ones most.
            *(Covariance(size**2, nothing) for size in (any_word, polar_word)),
            *(Covariance(0 * size, size[:, None] * themes) for size in (any_word, polar_word)),
            # All words with their neighbours: as far as was learnt without labels, or in step.
            Covariance(0 * prior, learnt[:, None]),
            Covariance(0 * prior, (neighbours.mean * any_word / uses.repeats)[:, None]),
            # All weak words against the strong.
            Covariance(0 * prior, (np.sign(prior) * np.sqrt(np.abs(prior)))[:, None]),
        ]

    def fit(self, chosen: Ints) -> Floats:
        """The weights that the labels of the chosen texts teach, on the scale of the prior."""
        variances, noise = self._variances(chosen)
        if len(chosen) >= _MANY:
            is_alone = [departure.own.any() for departure in self._departures]
            tried = [np.where(is_alone, factor * variances, variances) for factor in _LOOSENINGS]
            variances = max(tried, key=lambda trial: self._held_out_fit(chosen, trial, noise))
        return self._solve(chosen, variances, noise)

    def _held_out_fit(self, chosen: Ints, variances: Floats, noise: float) -> float:
        """How the last of the texts' labels correlate with what the others teach."""
        shown, held = np.split(chosen, [int(len(chosen) * _SHOWN)])
        leaning = self._texts[held] @ self._solve(shown, variances, noise) + self._rest[held]
        return float(np.mean(_standard(leaning) * _standard(self._ratings[held])))

    def _solve(self, chosen: Ints, variances: Floats, noise: float) -> Floats:
        """The posterior mean, by conjugate gradients on the dual problem."""
        texts, rest = self._texts[chosen], self._rest[chosen]
        target, leaning = _standard(self._ratings[chosen]), texts @ self._prior + rest
        feature = _standard(leaning)
        scaled = list(zip(variances, self._departures, strict=True))
        own = sum(variance * part.own for variance, part in scaled)
        shared = np.hstack([np.sqrt(variance) * part.shared for variance, part in scaled])

        def departure(dual: Floats) -> Floats:
            pull = texts.T @ (dual - dual.mean())
            return np.asarray(own * pull + shared @ (pull @ shared))

        def covariance(dual: Floats) -> Floats:
            sums = texts @ departure(dual)
            return np.asarray(sums - sums.mean() + feature * (feature @ dual) + noise * dual)

        operator = scipy.sparse.linalg.LinearOperator((len(chosen),) * 2, covariance, dtype=float)
        dual, _ = scipy.sparse.linalg.cg(operator, target, rtol=1e-4, maxiter=_MOST_STEPS)
        trust, deviation = feature @ dual / (leaning.std() or 1), max(leaning.std(), _LEAST_LEANING)
        weights = trust * self._prior + departure(dual)
        return np.asarray(weights * deviation / (np.std(texts @ weights + trust * rest) or 1))

    def _variances(self, chosen: Ints) -> tuple[Floats, float]:
        """The likeliest factor on each departure, and the variance of the noise."""
        texts, target = self._texts[chosen], _standard(self._ratings[chosen])
        feature = _standard(texts @ self._prior + self._rest[chosen])
        places = np.arange(min(len(target), _BLOCK * _MOST_BLOCKS))
        blocks = np.array_split(places, -(-len(places) // _BLOCK))
        kernels = [np.array([it.of_texts(texts[at]) for it in self._departures]) for at in blocks]
        sizes = np.sum([it.trace(axis1=1, axis2=2) for it in kernels], 0) / len(places) + 1e-12
        problems = [
            (kernel / sizes[:, None, None], feature[at], target[at] - target[at].mean())
            for kernel, at in zip(kernels, blocks, strict=True)
        ]
        shares = _likeliest(problems)
        return shares[:-1] / sizes, float(shares[-1])


def _likeliest(blocks: Sequence[tuple[Floats, Floats, Floats]]) -> Floats:
    """The factors on each kernel and on noise. A block has kernels, a feature and a target."""
    usual = np.log([*[_USUAL_DEPARTURE] * len(blocks[0][0]), _USUAL_NOISE])

    def cost(logarithms: Floats) -> tuple[float, Floats]:
        shares, gradient = np.exp(logarithms), (logarithms - usual) / _DOUBT**2
        total = gradient @ (logarithms - usual) / 2
        for kernels, feature, target in blocks:
            identity = np.eye(len(target))
            whole = np.tensordot(shares[:-1], kernels, 1) + shares[-1] * identity
            factor = scipy.linalg.cho_factor(whole + np.outer(feature, feature))
            inverse = scipy.linalg.cho_solve(factor, identity)
            dual = inverse @ target
            total += target @ dual / 2 + np.log(factor[0].diagonal()).sum()
            slope = (inverse - np.outer(dual, dual)) / 2
            gradient += shares * np.append(np.tensordot(kernels, slope), slope.trace())
        return float(total), gradient

    bounds = [(-8.0, 4.0)] * len(usual)
    best = scipy.optimize.minimize(cost, usual, jac=True, bounds=bounds, options={"ftol": 1e-4})
    return np.asarray(np.exp(best.x))


def _standard(values: Floats) -> Floats:
    return np.asarray((values - values.mean()) / (values.std() or 1))
