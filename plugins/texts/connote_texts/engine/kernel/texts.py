"""From a text's tokens to its terms and its score."""

import math

from connote import TermColumns, TextColumns, TokenColumns
from connote_texts.engine import roles
from connote_texts.engine.constants import Numbers
from connote_texts.engine.kernel.context import weigh_in_context
from connote_texts.engine.kernel.hashing import NONE
from connote_texts.engine.kernel.sentence import Sentence, part
from connote_texts.engine.kernel.tokens import Forms

UNKNOWN, NEGATIVE, NEUTRAL, POSITIVE = range(4)
"""As `TextColumns` numbers the polarities."""
_ROUNDING = 10_000
_SUSPECT_FROM = 0.2
"""The share of unknown words from which the language is asked about a text, which takes time."""
_IN_ANSWER = roles.YES | roles.NO | roles.NEGATION | roles.FUNCTION | roles.DEGREE | roles.STANCE
_LONGEST_ANSWER = 4


def take_from_forms(tokens: TokenColumns, start: int, end: int, forms: Forms) -> None:
    """Give each token its form's roles and weight."""
    for place in range(start, end):
        form = tokens.form[place]
        if forms.role[form] & roles.CORRECTED:
            tokens.role[place] &= ~roles.CAPITALS
        tokens.role[place] |= forms.role[form]
        tokens.weight[place], tokens.notes[place] = forms.weight[form], 0
        if tokens.role[place] & roles.SPENT:
            tokens.role[place] = roles.SPENT | roles.FUNCTION | roles.KNOWN
            tokens.weight[place] = 0.0
        elif tokens.role[place] & roles.SITUATION:
            tokens.notes[place] = roles.HAPPENED
        elif forms.role[form] & roles.PUNCTUATION:
            tokens.form[place] = NONE


def weigh_sentences(tokens: TokenColumns, start: int, end: int, constants: Numbers) -> int:
    """Apply the rules to each of a text's sentences. Give the sum of the sentences' lengths."""
    length, present = 0, 0
    for place in range(start, end):
        role, stop = tokens.role[place], place + 1
        present |= role
        if role & roles.STOP or stop == end:
            size = place - start if role & roles.STOP else stop - start
            if size:
                length += max(size, constants.shortest_sentence)
                sentence = Sentence(
                    part(tokens.role, start, stop),
                    part(tokens.weight, start, stop),
                    part(tokens.notes, start, stop),
                    stop - start,
                )
                answer = _answer(tokens, stop, end) if role & roles.QUESTION else 0
                weigh_in_context(sentence, present, answer, constants)
            start, present = stop, 0
    return length


def _answer(tokens: TokenColumns, start: int, end: int) -> int:
    """YES or NO if a clause of hardly more starts here, which then denies nothing; or else 0."""
    answer, place = 0, start
    while place < end and not tokens.role[place] & (roles.PUNCTUATION | roles.SIGN):
        role = tokens.role[place]
        if not role & _IN_ANSWER or place - start == _LONGEST_ANSWER:
            return 0
        if role & (roles.NO | roles.NEGATION):
            answer = roles.NO
        elif role & roles.YES and not answer:
            answer = roles.YES
        place += 1
    if not answer or (place < end and tokens.role[place] & roles.QUESTION):
        return 0
    for other in range(start, place):
        tokens.role[other] &= ~roles.NEGATION
    return answer


def add_up(
    tokens: TokenColumns, start: int, length: int, constants: Numbers, texts: TextColumns, at: int
) -> bool:
    """Fill in a text's score, polarity and counts. Say whether it may be in another language.

    A score is the weights' sum, over their total size and a little for each token. Both add up over
    sentences, so a text's score lies between its sentences', and doesn't drift with length.
    """
    words = known = 0
    for place in range(start, texts.token_end[at]):
        role = tokens.role[place]
        words += role & roles.PUNCTUATION == 0
        known += role & roles.KNOWN != 0
    is_known = known > 0 and known >= constants.least_known * words
    positive, negative, total, extent = 0, 0, 0.0, 0.0
    for place in range(start, texts.token_end[at]):
        if not is_known:
            tokens.weight[place] = 0.0
        weight = tokens.weight[place]
        positive, negative = positive + (weight > 0), negative + (weight < 0)
        total, extent = total + weight, extent + abs(weight)
    score = round(total / (extent + constants.dilution * max(length, 1)) * _ROUNDING) / _ROUNDING
    texts.score[at] = score if is_known else math.nan
    texts.polarity[at] = _polarity(score, constants) if is_known else UNKNOWN
    texts.words[at], texts.positive[at], texts.negative[at] = words, positive, negative
    return words - known > _SUSPECT_FROM * words


def _polarity(score: float, constants: Numbers) -> int:
    if score >= constants.positive_from:
        return POSITIVE
    return NEGATIVE if score <= constants.negative_up_to else NEUTRAL


def add_terms(tokens: TokenColumns, start: int, end: int, terms: TermColumns, count: int) -> int:
    """Put the tokens that have a weight after the first `count` terms. Give the new count."""
    for place in range(start, end):
        terms.form[count], terms.weight[count] = tokens.form[place], tokens.weight[place]
        terms.notes[count] = tokens.notes[place]
        count += tokens.weight[place] != 0  # or else the next token takes its place
    return count
