"""The rules by which a word's neighbours change its weight, in the order in which they apply."""

from collections.abc import Container

from connote_scorers.texts import words as roles
from connote_scorers.texts.constants import Constants
from connote_scorers.texts.negation import negate
from connote_scorers.texts.sentence import Sentence
from connote_scorers.texts.splitting import EXCLAMATION, QUESTION

_STRONG = 0.8
"""*Too* turns praise into a complaint, unless it is this strong: *too adorable*."""
_TREND_REACH = 8


def weigh_in_context(sentence: Sentence, triggers: list[int], constants: Constants) -> None:
    """Apply each rule that the words at some places set off."""
    words, present = sentence.words, 0
    for place in triggers:
        present |= words[place].role

    def having(role: int) -> list[int]:
        return [place for place in triggers if words[place].role & role]

    if present & (roles.RISE | roles.FALL):
        for place in having(roles.RISE | roles.FALL):
            _trend(sentence, place, constants)
    denied: Container[int] = ()
    if present & (roles.NEGATION | roles.PAIRED):
        is_paired = present & roles.PAIRED and len(having(roles.PAIRED)) > 1
        denied = negate(sentence, having(roles.NEGATION | roles.PAIRED * is_paired), constants)
    if present & roles.EXCESS:
        for place in having(roles.EXCESS):
            _excess(sentence, place, denied, constants)
    if not sentence.terms:
        return
    if present & (roles.DEGREE | roles.ADVERB):
        for place in having(roles.DEGREE | roles.ADVERB):
            _degree(sentence, place, denied, constants)
    if present & (roles.CONDITION | roles.WISH | roles.CONDITIONAL):
        supposing = having(roles.CONDITION | roles.WISH)
        supposing += [it for it in having(roles.CONDITIONAL) if _is_unreal(sentence, it)]
        _scale_clauses(sentence, supposing, 1, constants.supposed, "supposed")
    if present & roles.CONCESSION:
        _scale_clauses(sentence, having(roles.CONCESSION), 1, constants.conceded, "conceded")
    if present & roles.CONTRAST:
        _contrast(sentence, having(roles.CONTRAST)[-1], constants)
    if words[-1].text == QUESTION:
        _question(sentence, constants)
    elif words[-1].text == EXCLAMATION:
        for place in sentence.terms:
            sentence.scale(place, constants.stressed, "exclaimed")


def _trend(sentence: Sentence, place: int, constants: Constants) -> None:
    """*Unemployment fell* is good news, and *profits fell* is bad. The nearest quantity counts."""
    quantities = [
        (abs(other - place), other)
        for step in (-1, 1)
        for other, word in sentence.outwards(place, step, roles.CLAUSE_END & ~roles.PAUSE)
        if word.role & (roles.GOOD | roles.ILL) and abs(other - place) <= _TREND_REACH
    ]
    if quantities:
        _, quantity = min(quantities)
        if (sentence.role(place) | sentence.role(quantity)) & roles.CORRECTED:
            return
        rises, is_good = sentence.role(place) & roles.RISE, sentence.role(quantity) & roles.GOOD
        sentence.terms.pop(quantity, None)
        weight = constants.trend if bool(rises) == bool(is_good) else -constants.trend
        sentence.weigh(
            place, weight, f"{'rise' if rises else 'fall'} in {sentence.words[quantity].text}"
        )


def _excess(sentence: Sentence, place: int, denied: Container[int], constants: Constants) -> None:
    """*Too sweet* and *too long* are complaints."""
    target = place + 1
    if (
        target == len(sentence.words)
        or target in denied
        or sentence.role(place - 1) & roles.NEGATOR
    ):
        return
    word = sentence.words[target]
    if word.weight < 0 or word.score >= _STRONG:
        sentence.scale(target, constants.intensified, "intensified")
    elif (
        not word.role & (roles.CLAUSE_END | roles.FUNCTION | roles.SIGN | roles.CORRECTED)
        and word.known
    ):
        sentence.terms.pop(place, None)
        sentence.weigh(target, constants.complaint, "excessive")


def _degree(sentence: Sentence, place: int, denied: Container[int], constants: Constants) -> None:
    """A word of degree bears on the next polar word, or else the last, and loses its own tone."""
    terms, role = sentence.terms, sentence.role(place)
    target = place + 1
    if not role & roles.DEGREE:  # *wonderfully inept*, but not *friendly helpful staff*
        if not (place in terms and sentence.role(target) & roles.JUDGEMENT):
            return
        if sentence.words[place].weight * sentence.words[target].weight > 0:
            return
    elif target not in terms and place not in terms:
        skips = sentence.role(target) & (roles.FUNCTION | roles.DEGREE) and target + 1 in terms
        target = target + 1 if skips and not sentence.role(target) & roles.CLAUSE_END else place - 1
    if target in terms and not sentence.role(target) & roles.SIGN:
        terms.pop(place, None)
        if role & roles.DIMINISHER:
            sentence.scale(target, constants.diminished, "diminished")
        elif target not in denied or sentence.role(target) & roles.SELF_DENIED:
            sentence.scale(target, constants.intensified, "intensified")


def _is_unreal(sentence: Sentence, place: int) -> bool:
    """*Would be great if…* and *hätte besser sein können* are, but *would recommend* is not."""
    after = [word.role for _, word in sentence.outwards(place, 1, roles.STOP | roles.CONTRAST)]
    if any(role & (roles.NEGATION | roles.ABSOLUTE) for role in after[:3]):
        return False
    return any(role & roles.CONDITION for role in after) or any(
        role & roles.COMPARATIVE for role in after[:3]
    )


def _contrast(sentence: Sentence, place: int, constants: Constants) -> None:
    """What comes before *but* is conceded."""
    for other in sentence.terms:
        if other < place:
            sentence.scale(other, constants.conceded, "conceded")


def _question(sentence: Sentence, constants: Constants) -> None:
    """A question asserts nothing, unless it asks why."""
    end = len(sentence.words) - 1
    if not any(word.role & roles.WHY for _, word in sentence.outwards(end, -1, roles.PAUSE)):
        _scale_clauses(sentence, [end], -1, constants.supposed, "asked")


def _scale_clauses(
    sentence: Sentence, places: list[int], step: int, factor: float, rule: str
) -> None:
    """Scale the words between each place and the end of its clause, once each."""
    until = roles.PUNCTUATION | roles.CONTRAST | roles.SIGN
    for other in {at for place in places for at, _ in sentence.outwards(place, step, until)}:
        sentence.scale(other, factor, rule)
