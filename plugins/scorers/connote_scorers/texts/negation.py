"""What a negation reaches, and what it does there."""

from connote_scorers.texts import words as roles
from connote_scorers.texts.constants import Constants
from connote_scorers.texts.sentence import Sentence

_TRANSPARENT = roles.FUNCTION | roles.DEGREE | roles.EXCESS | roles.BELIEF
"""The words that don't use up a negator's reach."""
_BARRIER = roles.SIGN | roles.NEGATIVE_IDIOM | roles.FALSE_NEGATOR


def negate(sentence: Sentence, negators: list[int], constants: Constants) -> set[int]:
    """Apply the negations at some places. Give the places that they denied.

    Two negators deny a word once, as in *no me gusta nunca*.
    """
    denied: set[int] = set()
    bare = []
    for place in negators:
        if _is_superlative(sentence, place):
            continue
        targets = _targets(sentence, place, constants.reach)
        if not targets:
            bare.append(place)
        elif _is_cancelled(sentence, place):
            denied.difference_update(targets)
        elif not _is_restricted(sentence, place, targets[0]):
            denied.update(targets)
    for place in negators:  # *sevmedim değil* denies a denial
        if (
            sentence.role(place) & roles.SELF_DENIED
            and sentence.role(place + 1) & roles.TRAILING_NEGATOR
        ):
            denied.discard(place)
    for place in denied:
        _deny(sentence, place, constants)
    if bare and not denied:
        sentence.weigh(bare[0], constants.denied_fact, "negation")
    return denied


def _deny(sentence: Sentence, place: int, constants: Constants) -> None:
    word = sentence.words[place]
    if word.weight < 0:
        sentence.scale(place, constants.denied_bad, "negated")
        return
    weight = sentence.terms[place].weight * constants.denied_good if place in sentence.terms else 0
    if word.role & (roles.JUDGEMENT | roles.WORKING) and not word.role & roles.DOUBTFUL:
        weight = min(weight, constants.complaint)
    sentence.weigh(place, weight, "negated")


def _targets(sentence: Sentence, place: int, reach: int) -> list[int]:
    """A negator that may lead or trail, like *nicht*, turns to the stronger of its neighbours."""
    role = sentence.role(place)
    if role & roles.PAIRED:
        role |= roles.NEGATOR
    if role & roles.SELF_DENIED:
        if place in sentence.terms or role & roles.WORKING:
            return [place]
        # A neutral word's negative form denies its neighbours: *zevk almadım*, *nemám rád*.
        role |= roles.NEGATOR | roles.TRAILING_NEGATOR
    ahead = _reached(sentence, place, 1, reach) if role & roles.NEGATOR else []
    behind = _reached(sentence, place, -1, reach - 1) if role & roles.TRAILING_NEGATOR else []
    if not (ahead and behind):
        return ahead or behind
    strengths = [max(abs(sentence.words[it].weight) for it in side) for side in (ahead, behind)]
    return ahead if strengths[0] >= strengths[1] or ahead[0] == place + 1 else behind


def _reached(sentence: Sentence, place: int, step: int, reach: int) -> list[int]:
    """The polar words up to the clause's first judgement or ill, and the list that it starts."""
    found = []
    believes = any(sentence.role(place + it) & roles.BELIEF for it in (-2, -1, 0))
    left = reach + believes
    for other, word in sentence.outwards(place, step, roles.CLAUSE_END & ~roles.PAUSE | _BARRIER):
        if word.role & roles.PAUSE:  # *ich glaube nicht, dass…* runs on past its comma
            if (
                not believes
                or abs(other - place) > 2
                or not sentence.role(other + 1) & roles.FUNCTION
            ):
                break
        elif word.role & roles.CONJUNCTION and not word.role & roles.NEGATOR:
            break
        elif word.role & roles.DEGREE and other + 1 in sentence.terms and step > 0:
            continue
        elif other in sentence.terms or word.role & roles.WORKING:
            found.append(other)
            is_the_point = word.role & (roles.JUDGEMENT | roles.WORKING) or word.weight < 0
            if is_the_point and not word.role & roles.BELIEF:
                return found + _listed_after(sentence, other, step)
            left -= 1
        elif word.role & roles.BELIEF:
            believes, left = True, reach + 1
        elif not word.role & _TRANSPARENT:
            left -= 1
        if left <= 0:
            break
    return found


def _listed_after(sentence: Sentence, place: int, step: int) -> list[int]:
    """The rest of *not clean, quiet or nice*: words of one sign, the last after a conjunction."""
    listed: list[int] = []
    open_ended: list[int] = []
    is_closed, sign = True, sentence.words[place].weight
    for other, word in sentence.outwards(place, step, roles.CLAUSE_END & ~roles.PAUSE | _BARRIER):
        if word.role & (roles.CONJUNCTION | roles.PAUSE):
            is_closed = bool(word.role & roles.CONJUNCTION)
        elif other in sentence.terms and word.weight * sign > 0:
            open_ended.append(other)
            if is_closed:
                listed, open_ended = listed + open_ended, []
        else:
            break
    return listed


def _is_superlative(sentence: Sentence, place: int) -> bool:
    """*Never been so happy* and *couldn't be better* deny nothing."""
    openers = [at for at, word in sentence.outwards(place + 1, -1) if word.role & roles.ABSOLUTE]
    if not openers:
        return False
    terms = sentence.terms
    for at, word in sentence.outwards(openers[0], 1, roles.CLAUSE_END | roles.CONJUNCTION):
        if word.role & roles.COMPARATIVE:
            return at in terms or at + 1 in terms or at + 2 in terms
        if word.role & roles.JUDGEMENT:
            break
    return False


def _is_cancelled(sentence: Sentence, place: int) -> bool:
    """In *nothing I don't love*, the second negator undoes the first."""
    before = sentence.outwards(place, -1, roles.CLAUSE_END | roles.CONJUNCTION | roles.JUDGEMENT)
    return any(word.role & roles.CANCELLING and place - at <= 4 for at, word in before)


def _is_restricted(sentence: Sentence, place: int, target: int) -> bool:
    """*Not only good* and *sadece güzel değil* deny the *only*."""
    start = min(place, target - 1)
    return any(sentence.role(it) & roles.RESTRICTIVE for it in range(start, target))
