"""What a negation reaches, and what it does there."""

from connote_texts.engine import roles
from connote_texts.engine.constants import Numbers
from connote_texts.engine.kernel.sentence import Sentence, counts, edge, has, weigh

_TRANSPARENT = roles.FUNCTION | roles.DEGREE | roles.EXCESS | roles.BELIEF
"""The words that don't use up a negator's reach."""
_BARRIER = roles.CLAUSE_END & ~roles.PAUSE | roles.SIGN | roles.NEGATIVE_IDIOM | roles.FALSE_NEGATOR
"""Where any negation stops. Most stop at a comma too."""
_POINT = roles.JUDGEMENT | roles.WORKING
_NOWHERE = -1


def negate(sentence: Sentence, constants: Numbers) -> None:
    """Apply the sentence's negations. Two deny a word once, as in *no me gusta nunca*."""
    paired, is_opened = 0, False
    for role in sentence.role:
        is_opened |= role & roles.OPENS_PAIR != 0
        paired += is_opened and role & roles.PAIRED != 0
    negating = roles.NEGATION | roles.PAIRED if paired > 1 else roles.NEGATION
    bare = _NOWHERE
    for place in range(len(sentence.role)):
        if sentence.role[place] & negating and not _is_superlative(sentence, place):
            step, last = _scope(sentence, place, constants.reach)
            if last == _NOWHERE:
                bare = place if bare == _NOWHERE else bare
            elif not _is_restricted(sentence, place, last):
                _mark(sentence, place, step, last)
    for place in range(len(sentence.role)):
        if sentence.notes[place] & roles.NEGATED:
            _deny(sentence, place, constants)
            bare = _NOWHERE
    if bare != _NOWHERE:
        weigh(sentence, bare, constants.denied_fact, roles.BARE_NEGATION)


def _scope(sentence: Sentence, place: int, reach: int) -> tuple[int, int]:
    """The direction in which a negator denies (0 for itself), and the last word that it reaches.

    One that may lead or trail, like *nicht*, turns to the stronger of its neighbours.
    """
    role = sentence.role[place]
    if role & roles.SELF_DENIED and _is_deniable(sentence, place):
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
    for other in range(place + step, edge(sentence, place, step, _BARRIER), step):
        role = sentence.role[other]
        if role & roles.PAUSE:  # *ich glaube nicht, dass…* runs on past its comma
            if not (
                believes and abs(other - place) <= 2 and has(sentence, other + 1, roles.FUNCTION)
            ):
                break
        elif role & roles.CONJUNCTION and not role & roles.NEGATOR:
            break
        elif role & roles.BELIEF:
            last = other if _is_deniable(sentence, other) else last
            believes, left = True, reach + 1
        elif _is_deniable(sentence, other):
            if role & _POINT or sentence.weight[other] < 0:
                return _end_of_list(sentence, other, step)
            last, left = other, left - 1
        elif not role & _TRANSPARENT:
            left -= 1
        if left <= 0:
            break
    return last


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


def _is_deniable(sentence: Sentence, place: int) -> bool:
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
        elif _is_deniable(sentence, other):
            sentence.notes[other] |= roles.NEGATED


def _deny(sentence: Sentence, place: int, constants: Numbers) -> None:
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
