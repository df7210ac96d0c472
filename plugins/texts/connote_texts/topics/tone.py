"""Add up each text's tone towards each thing that it mentions."""

from typing import NamedTuple

import numpy as np

from connote import Flags, Floats, Ints, Readings, TermColumns, TextColumns
from connote_texts.engine import roles
from connote_texts.engine.constants import Constants
from connote_texts.engine.kernel.texts import NEGATIVE, NEUTRAL, POSITIVE, UNKNOWN
from connote_texts.matching import ranges
from connote_texts.topics.mentions import Mentions
from connote_texts.topics.shares import CONTRASTED, ELSEWHERE, Shares, shares_of

_LEAST = 0.025
"""Where the sizes of a thing's own weights add up to less, it is only mentioned."""
_OF_OTHERS = CONTRASTED | ELSEWHERE


class Tones(NamedTuple):
    """A row for each text and topic that it mentions, in the order of the texts and the topics."""

    text: Ints
    topic: Ints
    token: Ints
    """The place in `by_token` of the mention that got the row's weightiest judgement."""
    by_row: TextColumns
    by_term: TermColumns


def tones_of(readings: Readings, mentions: Mentions, language: str, rules: Constants) -> Tones:
    """What is said of other things counts faintly, and only to order those that are neutral."""
    size, tokens = mentions.topic.max(initial=0) + 1, readings.by_token
    rows, chosen, row_of = np.unique(
        mentions.text * size + mentions.topic, return_index=True, return_inverse=True
    )
    text, topic = np.divmod(rows, size)
    near = mentions if len(tokens.form) else mentions.where(chosen[:0])  # only handles
    shares = shares_of(readings, near, language, rules)
    mention, token, weight, notes = _once_for_a_row(shares, mentions, row_of, len(tokens.form))
    row, is_own = row_of[mention], notes & _OF_OTHERS == 0
    is_judged = np.bincount(row, abs(weight) * is_own, len(rows)) >= _LEAST
    weight = np.where(is_judged[row], weight * is_own, weight * rules.faint).round(4)
    notes = np.where(is_judged[row], notes, notes | roles.FAINT)
    mention, token, weight, notes, row = (
        column[weight != 0] for column in (mention, token, weight, notes, row)
    )
    np.maximum.at(heaviest := np.zeros(len(rows)), row, abs(weight))
    is_heaviest = abs(weight) == heaviest[row]
    chosen[row[is_heaviest]] = mention[is_heaviest]
    by_row = _added_up(readings, text, row, weight, is_judged, rules)
    terms = TermColumns(tokens.form[token], weight, notes)
    return Tones(text, topic, mentions.first[chosen], by_row, terms)


def _once_for_a_row(shares: Shares, mentions: Mentions, row_of: Ints, tokens: int) -> Shares:
    """A token goes to the row's mention that has most of it. The thing's own name goes to none."""
    keys = row_of[shares.mention] * tokens + shares.token
    owners, named = ranges(mentions.first, (mentions.last - mentions.first + 1) * ~mentions.judges)
    kept = np.flatnonzero(~np.isin(keys, row_of[owners] * tokens + named))
    is_anothers = shares.notes[kept] & _OF_OTHERS != 0
    kept = kept[np.lexsort((-abs(shares.weight[kept]), is_anothers, keys[kept]))]
    kept = kept[np.diff(keys[kept], prepend=-1) != 0]
    return Shares._make(column[kept] for column in shares)


def _added_up(
    readings: Readings, text: Ints, row: Ints, weight: Floats, is_judged: Flags, rules: Constants
) -> TextColumns:
    """Each row is scored as a short sentence with its weights would be."""
    total, extent = (np.bincount(row, values, len(text)) for values in (weight, abs(weight)))
    score = (total / (extent + rules.dilution * rules.shortest_sentence)).round(4) + 0.0
    whole = TextColumns._make(column[text] for column in readings.by_text)
    is_unknown = whole.polarity == UNKNOWN
    polarity = np.select(
        [is_unknown, ~is_judged, score >= rules.positive_from, score <= rules.negative_up_to],
        [UNKNOWN, NEUTRAL, POSITIVE, NEGATIVE],
        NEUTRAL,
    )
    return whole._replace(
        score=np.where(is_unknown, np.nan, score),
        polarity=polarity,
        positive=np.bincount(row[weight > 0], minlength=len(text)),
        negative=np.bincount(row[weight < 0], minlength=len(text)),
    )
