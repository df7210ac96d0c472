"""What a negation reaches, and what it does there."""

from connote_texts.engine import roles
from connote_texts.engine.constants import Numbers
from connote_texts.engine.kernel.sentence import Sentence, counts, edge, has, weigh

_TRANSPARENT = roles.FUNCTION | roles.DEGREE | roles.EXCESS | roles.BELIEF | roles.STANCE
"""The words that don't use up a negator's reach."""
_BARRIER = roles.CLAUSE_END & ~roles.PAUSE | roles.SIGN | roles.NEGATIVE_IDIOM | roles.FALSE_NEGATOR
"""Where any negation stops. Most stop at a comma too."""
_POINT = roles.JUDGEMENT | roles.WORKING
_LINK = (
    roles.NEGATOR
    | roles.TRAILING_NEGATOR
    | roles.PAIRED
    | roles.CONJUNCTION
    | roles.PAUSE
    | roles.DEGREE
)
_LONGEST_LINK = 4
_NOWHERE = -1


def negate(sentence: Sentence, constants: Numbers) -> None:
    """Apply the sentence's negations. Two deny a word once, as in *no me gusta nunca*."""
    paired, is_opened = 0, False
    for place in range(sentence.size):
        role = sentence.role[place]
        is_opened |= role & roles.OPENS_PAIR != 0
        paired += is_opened and role & roles.PAIRED != 0
    negating = roles.NEGATION | roles.PAIRED if paired > 1 else roles.NEGATION
    bare = _NOWHERE
    for place in range(sentence.size):
        if sentence.role[place] & negating and not _is_superlative(sentence, place):
            step, last = _scope(sentence, place, constants.reach)
            if last == _NOWHERE:
                bare = place if bare == _NOWHERE else bare
            elif not _is_restricted(sentence, place, last):
                _mark(sentence, place, step, last)
    for place in range(sentence.size):
        if sentence.notes[place] & roles.NEGATED:
            deny(sentence, place, constants)
            bare = _NOWHERE
    if bare != _NOWHERE:
        weigh(sentence, bare, constants.denied_fact, roles.BARE_NEGATION)
    for place in range(sentence.size):
        if _is_denied_judgement(sentence, place):
            _balance(sentence, place)


def _is_denied_judgement(sentence: Sentence, place: int) -> bool:
    if not has(sentence, place, roles.JUDGEMENT) or has(sentence, place, roles.SITUATION):
        return False
    return sentence.notes[place] & roles.NEGATED != 0 or has(sentence, place, roles.NEGATIVE_IDIOM)


def _balance(sentence: Sentence, place: int) -> None:
    """*Neither good nor bad* and *not good, not bad* deny both ends, which leaves the middle."""
    other = place + 1
    while other - place < _LONGEST_LINK and has(sentence, other, _LINK):
        other += 1
    if (
        _is_denied_judgement(sentence, other)
        and sentence.weight[place] * sentence.weight[other] < 0
    ):
        sentence.weight[place] = sentence.weight[other] = 0


def _scope(sentence: Sentence, place: int, reach: int) -> tuple[int, int]:
    """The direction in which a negator denies (0 for itself), and the last word that it reaches.

    One that may lead or trail, like *nicht*, turns to the stronger of its neighbours.
    """
    role = sentence.role[place]
    if role & roles.SELF_DENIED and is_deniable(sentence, place):
        return 0, place
    # A neutral word's negative form denies its neighbours: *zevk almadım*, *nemám rád*.
    leads = role & (roles.NEGATOR | roles.PAIRED | roles.SELF_DENIED)
    trails = role & (roles.TRAILING_NEGATOR | roles.SELF_DENIED)
    ahead = _last_reached(sentence, place, 1, reach) if leads else _NOWHERE
    behind = _last_reached(sentence, place, -1, reach - 1) if trails else _NOWHERE
    if behind == _NOWHERE or ahead == place + 1:
        return 1, ahead
    if ahead != _NOWHERE and abs(sentence.weight[ahead]) >= abs(sentence.weight[behind]):
        return 1, ahead
    return -1, behind


def _last_reached(sentence: Sentence, place: int, step: int, reach: int) -> int:
    """A negation runs to the clause's first judgement or ill, and through the list that follows."""
    believes = False
    for near in range(place - 2, place + 1):
        believes |= has(sentence, near, roles.BELIEF)
    last, left = _NOWHERE, reach + believes
    start = _after_aside(sentence, place) if step > 0 else place
    for other in range(start + step, edge(sentence, start, step, _BARRIER), step):
        role = sentence.role[other]
        if role & roles.PAUSE:  # *ich glaube nicht, dass…* runs on past its comma
            if not (
                believes and abs(other - place) <= 2 and has(sentence, other + 1, roles.FUNCTION)
            ):
                break
        elif role & roles.CONJUNCTION and not role & roles.NEGATOR:
            break
        elif role & roles.BELIEF:
            last = other if is_deniable(sentence, other) else last
            believes, left = True, reach + 1
        elif is_deniable(sentence, other):
            if role & _POINT or sentence.weight[other] < 0:
                return _end_of_list(sentence, other, step)
            last, left = other, left - 1
        elif not role & _TRANSPARENT:
            left -= 1
        if left <= 0:
            break
    return last


def _after_aside(sentence: Sentence, place: int) -> int:
    """The second comma of *it is not, I think, good*; or else the negator's own place."""
    if place == 0 or not has(sentence, place + 1, roles.PAUSE):
        return place
    for other in range(place + 2, sentence.size):
        if has(sentence, other, roles.PAUSE) and other > place + 2:
            return other
        if not has(sentence, other, _TRANSPARENT):
            break
    return place


def _end_of_list(sentence: Sentence, first: int, step: int) -> int:
    """In *not clean, quiet or nice*, the words have one sign and a conjunction closes the list."""
    last, is_closed = first, True
    for other in range(first + step, edge(sentence, first, step, _BARRIER), step):
        if has(sentence, other, roles.CONJUNCTION | roles.PAUSE):
            is_closed = has(sentence, other, roles.CONJUNCTION)
        elif sentence.weight[other] * sentence.weight[first] <= 0:
            break
        elif is_closed:
            last = other
    return last


def is_deniable(sentence: Sentence, place: int) -> bool:
    """Can a negation be about the word at a place? It is never about *unfortunately*."""
    if has(sentence, place, roles.STANCE):
        return False
    if has(sentence, place, roles.DEGREE) and counts(sentence, place + 1):
        return False  # *not awfully good* is about *good*
    return counts(sentence, place) or has(sentence, place, roles.WORKING)


def _mark(sentence: Sentence, place: int, step: int, last: int) -> None:
    """Note the denied words. *Nothing I don't love* and *sevmedim değil* deny a denial."""
    before = edge(
        sentence,
        place,
        -1,
        roles.CLAUSE_END | roles.CONJUNCTION | roles.JUDGEMENT | roles.CANCELLING,
    )
    cancels = place - before <= 4 and has(sentence, before, roles.CANCELLING)
    for other in range(min(place + step, last), max(place + step, last) + 1):
        if cancels or (step < 0 and has(sentence, other, roles.SELF_DENIED)):
            sentence.notes[other] &= ~roles.NEGATED
        elif is_deniable(sentence, other):
            sentence.notes[other] |= roles.NEGATED


def deny(sentence: Sentence, place: int, constants: Numbers) -> None:
    """Praise becomes blame, and blame faint praise."""
    sentence.notes[place] |= roles.NEGATED
    if sentence.weight[place] < 0:
        sentence.weight[place] *= constants.denied_bad
        return
    sentence.weight[place] *= constants.denied_good
    if has(sentence, place, _POINT) and not has(sentence, place, roles.DOUBTFUL):
        sentence.weight[place] = min(sentence.weight[place], constants.complaint)


def _is_superlative(sentence: Sentence, place: int) -> bool:
    """*Never been so happy* and *couldn't be better* deny nothing."""
    opener = edge(sentence, place + 1, -1, roles.CLAUSE_END | roles.ABSOLUTE)
    if not has(sentence, opener, roles.ABSOLUTE):
        return False
    until = roles.CLAUSE_END | roles.CONJUNCTION | roles.JUDGEMENT | roles.COMPARATIVE
    at = edge(sentence, opener, 1, until)
    is_polar = counts(sentence, at) or counts(sentence, at + 1) or counts(sentence, at + 2)
    return has(sentence, at, roles.COMPARATIVE) and is_polar


def _is_restricted(sentence: Sentence, place: int, last: int) -> bool:
    """*Not only good* and *sadece güzel değil* deny the *only*."""
    start = place if last > place else last - 2
    only = edge(sentence, max(start, -1), 1, roles.RESTRICTIVE)
    return last != place and only < last and has(sentence, only, roles.RESTRICTIVE)
