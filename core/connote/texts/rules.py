"""From words' scores to a text's score: the rules, on arrays, and their constants.

The constants are the same for every language. scripts/text_scoreboard.py measures a change.
"""

from enum import IntFlag

import numpy as np

from connote.model.arrays import Flags, Floats, Ints

EMPHASIS = 2
"""A word weighs its score to this power, since many a topic word is mildly pleasant."""

PLEASANT = 0.6
"""The factor on a positive word: all kinds of text have more of them than of negative ones."""

REACH = 2
"""How many words, function words apart, a negator denies after it, or a trailing one before."""

DENIED_GOOD, DENIED_BAD = -0.8, -0.3
"""The factors on a denied word: *not good* is bad, while *not bad* is only faint praise."""

BARE_DENIAL = -0.1
"""The weight of a negation that denies no polar word, as in *it doesn't load*.

To deny a positive word, however mild, is at least as negative.
"""

CONCEDED = 0.5
"""The factor on the words of a sentence that come before its *but*."""

NEGATIVE_UP_TO, POSITIVE_FROM = -0.02, 0.05
"""A text is neutral between these. Plain statements lean a little to the pleasant side."""


class Role(IntFlag):
    """What a token does. It may do several things."""

    TOKEN = 1
    """It is a word or a sign, and no punctuation."""
    CONTENT = 2
    """It is no function word and no sign, so it can be denied."""
    KNOWN = 4
    NEGATOR = 8
    TRAILING_NEGATOR = 16
    NEGATED = 32
    """It holds its own negation, as *sevmedim* does."""
    CONTRAST = 64
    ENDS_CLAUSE = 128
    ENDS_SENTENCE = 256

    def among(self, roles: Ints) -> Flags:
        """Which of some tokens have this role."""
        having: Flags = (roles & self.value) != 0
        return having


def weights_of(scores: Floats) -> Floats:
    """What polar words with these scores add to a text."""
    weights: Floats = np.where(scores > 0, PLEASANT, -1) * np.abs(scores) ** EMPHASIS
    return weights


def negation(roles: Ints, weights: Floats) -> tuple[Flags, Flags]:
    """The polar tokens that are denied, and the negations that deny none.

    Two negators before a word deny it once, as in *no me gusta nunca*. A word that may lead or
    trail, like *nicht*, turns to the stronger of its neighbours. The last token must weigh nothing.
    """
    polar, content = weights != 0, Role.CONTENT.among(roles)
    leading, trailing = Role.NEGATOR.among(roles), Role.TRAILING_NEGATOR.among(roles)
    negators, targets = np.flatnonzero(leading | trailing), np.flatnonzero(polar & content)
    clause, words = np.cumsum(Role.ENDS_CLAUSE.among(roles)), np.cumsum(content, dtype=np.intp)

    def reached(steps: Ints, active: Flags, first: Ints) -> Ints:
        """For each negator a row of the targets so many steps on, or -1 where out of its reach."""
        nth = np.searchsorted(targets, negators)[:, None] + steps
        places = np.append(targets, -1)[np.where((nth >= 0) & (nth < len(targets)), nth, -1)]
        near = (first[:, None] <= words[places]) & (words[places] < first[:, None] + REACH)
        joined = clause[places] == clause[negators, None]
        return np.where(near & joined & active[negators, None], places, -1)

    at, steps = words[negators], np.arange(REACH)
    ahead = reached(steps, leading, at + 1)
    behind = reached(-1 - steps, trailing, at + 1 - REACH)
    strength = np.abs(weights)
    turned = strength[behind[:, 0]] > strength[ahead[:, 0]]

    inner = Role.NEGATED.among(roles)
    denied, bare = inner.copy(), inner & ~polar
    denied[ahead[~turned]] = True
    denied[behind[turned]] = ~inner[behind[turned]]
    bare[negators] = ~turned & (ahead[:, 0] < 0)
    return denied & polar, bare


def conceded(roles: Ints) -> Flags:
    """The tokens that come before the last contrast of their sentence."""
    sentence = np.cumsum(Role.ENDS_SENTENCE.among(roles))
    contrasts = np.flatnonzero(Role.CONTRAST.among(roles))
    last = np.zeros(len(roles) + 1, int)
    np.maximum.at(last, sentence[contrasts], contrasts)
    return np.arange(len(roles)) < last[sentence]


def adjusted(weights: Floats, denied: Flags, bare: Flags, before_contrast: Flags) -> Floats:
    """The weights of tokens in their places."""
    good = np.minimum(weights * DENIED_GOOD, BARE_DENIAL)
    weights = np.where(denied, np.where(weights > 0, good, weights * DENIED_BAD), weights)
    return np.where(bare, BARE_DENIAL, weights) * np.where(before_contrast, CONCEDED, 1)


def text_scores(totals: Floats, tokens: Ints) -> Floats:
    """From -1 to 1. By the root of the length, a long text neither wins nor drowns."""
    return np.tanh(totals / np.sqrt(np.maximum(tokens, 1)))
