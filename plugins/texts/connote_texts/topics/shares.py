"""How much of each judgement goes to each mention near it.

The share falls with the distance between them. A judgement is said of something else if a contrast
comes between, or if its clause names another thing and the mention's clause can do without it.
"""

from typing import NamedTuple

import numpy as np

from connote import Basis, Flags, Floats, Ints, Readings
from connote_texts.engine import roles
from connote_texts.engine.constants import Constants
from connote_texts.matching import ranges
from connote_texts.topics.comparisons import are_compared
from connote_texts.topics.mentions import Mentions

_REACH = 40
"""Tokens on either side of a mention, so that a long text takes linear time."""
_HALF_AT = 4.0
"""With this many tokens between, a judgement counts half."""
_ASIDE = 0.75
"""The factor for punctuation between them, and for a mention that doesn't open its clause."""
_ANOTHERS = 0.5
"""The factor for each sign that the judgement belongs to another thing."""

NOTES = {
    "compared": (COMPARED := 1 << 60),
    "contrasted": (CONTRASTED := 1 << 61),
    "elsewhere": (ELSEWHERE := 1 << 62),
}
"""Further names for the `words` column. The engine's notes have the low bits."""

_BREAK = roles.CLAUSE_END | roles.CONJUNCTION
_GRAMMAR = _BREAK | roles.FUNCTION | roles.NEGATION | roles.DEGREE | roles.EXCESS | roles.SIGN
_TREND = roles.RISE | roles.FALL
NO_THING = _GRAMMAR | _TREND | roles.BELIEF | roles.WORKING | roles.FALSE_NEGATOR


class Shares(NamedTuple):
    """An element for each mention and each token near it that may have a weight."""

    mention: Ints
    token: Ints
    weight: Floats
    notes: Ints


class _Counts:
    """Says whether any token between two places has a flag."""

    def __init__(self, flags: Flags) -> None:
        self.before = np.zeros(len(flags) + 1, np.int32)
        flags.cumsum(out=self.before[1:])

    def any(self, start: Ints, end: Ints) -> Flags:
        return np.asarray(self.before[end] > self.before[start])


def shares_of(readings: Readings, mentions: Mentions, language: str, rules: Constants) -> Shares:
    """What each judgement would add to the tone towards each mention."""
    role, weight = readings.by_token.role, _weights_alone(readings, rules)
    starts = np.append(0, readings.by_text.token_end)

    def having(flags: int) -> Flags:
        return (role & flags).astype(bool)

    # The tokens.
    is_judgement = having(roles.JUDGEMENT) & (weight != 0)
    is_thing = ~having(NO_THING) & ~is_judgement
    is_bare_trend = having(_TREND) & (weight == 0)
    words, things, judgements = map(_Counts, (~having(_GRAMMAR), is_thing, is_judgement))
    edges = np.union1d(starts, np.flatnonzero(having(_BREAK)))
    opens = np.append(np.repeat(edges[:-1], np.diff(edges)), len(role))
    closes = np.append(np.repeat(edges[1:], np.diff(edges)), len(role))

    # The mentions, each in its clause.
    first, end, start = mentions.first, mentions.last + 1, starts[mentions.text]
    opening, closing = opens[first], closes[np.maximum(first, mentions.last)]
    is_subject = ~words.any(opening, first)
    is_listed = is_subject & ~words.any(end, closing)  # *the pizza* and the pasta were good
    is_judged = judgements.any(opening, first) | judgements.any(end, closing)
    is_addressed = (first == end) & (first == start)  # a handle that opens a post
    is_name = _are_names(readings, mentions, start)
    negators = _Counts(having(roles.NEGATION))
    last_word = np.searchsorted(words.before, words.before[first]) - 1
    is_compared = are_compared(readings, first, np.maximum(last_word, opening), language)
    is_compared &= ~negators.any(opening, first)  # nothing is better than *their pizza*

    # The pairs.
    weighty = np.flatnonzero((weight != 0) | is_bare_trend)
    low = np.searchsorted(weighty, np.maximum(first - _REACH, start))
    high = np.searchsorted(weighty, np.minimum(end + _REACH, starts[mentions.text + 1]))
    mention, place = ranges(low, high - low)
    token = weighty[place]
    given, follows = weight[token], token >= end[mention]
    gap = np.where(follows, end[mention], token + 1), np.where(follows, token, first[mention])

    def between(flags: Flags) -> Flags:
        return _Counts(flags).any(*gap)

    is_apart, past_a_stop = between(having(_BREAK)), between(having(roles.STOP))
    has_rival = is_apart & (things.any(opens[token], token) | things.any(token + 1, closes[token]))
    is_taken = has_rival & ~(is_listed | is_addressed)[mention]
    is_contrasted = between(having(roles.CONTRAST | roles.CONCESSION)) & ~past_a_stop
    is_elsewhere = (has_rival & is_judged[mention]) | (is_taken & ~follows)
    is_elsewhere |= past_a_stop & (has_rival | ~follows)
    is_elsewhere &= ~is_addressed[mention] & ~is_contrasted
    is_beside_name = is_name[mention] & ~is_apart
    suffers = is_beside_name & ~follows & (given < 0) & ~is_judgement[token]
    past_praise, past_blame = (between(is_judgement & (weight * sign > 0)) for sign in (1, -1))
    is_overruled = np.where(given > 0, past_blame, past_praise)

    moves = is_bare_trend[token] & is_beside_name & follows & ~negators.any(*gap)
    rises = role[token] & roles.RISE != 0
    given = np.where(moves, np.where(rises, rules.trend, -rules.trend), given)
    is_compared = is_compared[mention] & ~is_apart
    share = _HALF_AT / (_HALF_AT + (gap[1] - gap[0]).clip(min=0))
    share *= _ASIDE ** np.sum([between(having(roles.PUNCTUATION)), ~is_subject[mention]], axis=0)
    share *= _ANOTHERS ** np.sum([is_taken, is_overruled, suffers], axis=0)
    share[is_compared | is_contrasted] *= -1

    notes = readings.by_token.notes[token] & ~(roles.CONCEDED | roles.FAINT)
    notes |= moves * np.where(rises, roles.RISING, roles.FALLING)
    notes |= is_compared * COMPARED | is_contrasted * CONTRASTED | is_elsewhere * ELSEWHERE
    return Shares(mention, token, given * share, notes)


def _weights_alone(readings: Readings, rules: Constants) -> Floats:
    """Each token's weight, without the rules that weigh a part of a sentence against the whole."""
    weight, notes = readings.by_token.weight.copy(), readings.by_token.notes
    for note, factor in ((roles.CONCEDED, rules.conceded), (roles.FAINT, rules.faint)):
        weight[notes & note != 0] /= factor or 1
    return weight


def _are_names(readings: Readings, mentions: Mentions, text_starts: Ints) -> Flags:
    """A capital shows a name, unless a common word has it for opening a sentence."""
    last, tokens = mentions.last, readings.by_token
    role = tokens.role[last]
    is_name: Flags = (role & (roles.CAPITALISED | roles.SHOUTED) != 0) & (last >= mentions.first)
    is_name &= role & (roles.MAYBE_A_NOUN | roles.ILL) == 0
    opens = np.flatnonzero(is_name & ((last == text_starts) | (tokens.form[last - 1] < 0)))
    basis = readings.vocabulary.basis
    is_name[opens] = [basis[form] != Basis.SEED for form in tokens.form[last[opens]].tolist()]
    return is_name
