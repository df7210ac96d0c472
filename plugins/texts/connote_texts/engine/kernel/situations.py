"""Find what happened, such as *demanded a full refund*: a few words in order, with gaps."""

from typing import NamedTuple

from connote import Ints, TokenColumns
from connote_texts.engine import roles
from connote_texts.engine.kernel.hashing import NONE, Trie, holds, mixed, value_in
from connote_texts.engine.kernel.tokens import Forms

GAP = 0
"""The cue after which the table has an entry wherever a pattern goes on after a gap."""
NOT = 1
"""The cue that every negator has."""
MOST_TRIES = 256
_TOKENS_IN_GAP, _WORDS_IN_GAP = 5, 2
"""So many tokens may stand between two cues, and so many of them need not be function words."""
_LONGEST = 40
_AS_LEMMA = 1
_KINDS_OF_CUE = 4


class Tries(NamedTuple):
    """A stack of the ways in which a pattern may go on."""

    path: Ints
    last: Ints
    """The last token that it took, counted from the first."""
    taken: Ints
    """A bit for each token that it took."""
    denied: Ints


def step(path: int, cue: int, is_adjacent: bool) -> int:
    """The key of a pattern's start, from that of a shorter one and the next cue."""
    return mixed(path, 2 * cue + is_adjacent)


def situation_roles(forms: Forms, form: int, patterns: Trie) -> int:
    """Whether a form may be a part of a situation, and whether it may open one."""
    role = 0
    for kind in range(_KINDS_OF_CUE):
        cue = _cue(forms, form, kind)
        if cue and not forms.role[form] & roles.CORRECTED:
            role |= roles.CUED
            if holds(patterns, step(0, cue, False)):
                role |= roles.OPENS_SITUATION
    return role


def find_situations(
    tokens: TokenColumns, start: int, end: int, forms: Forms, patterns: Trie, tries: Tries
) -> int:
    """Make a token of each situation's last words, and silence its others. Give the new end."""
    has_any = False
    for place in range(start, end):
        if not tokens.role[place] and forms.role[tokens.form[place]] & roles.OPENS_SITUATION:
            form, taken, denied = _longest(tokens, place, end, forms, patterns, tries)
            if form != NONE:
                _mark(tokens, place, form, taken, denied)
                has_any = True
    return _close_up(tokens, start, end) if has_any else end


def _close_up(tokens: TokenColumns, start: int, end: int) -> int:
    size = start
    for place in range(start, end):
        if tokens.form[place] != NONE:
            tokens.form[size], tokens.role[size] = tokens.form[place], tokens.role[place]
            tokens.start[size], tokens.end[size] = tokens.start[place], tokens.end[place]
            size += 1
    return size


def _longest(
    tokens: TokenColumns, first: int, end: int, forms: Forms, patterns: Trie, tries: Tries
) -> tuple[int, int, int]:
    """The situation that reaches furthest from a place, its tokens, and a negation inside one."""
    found, found_taken, found_denied = NONE, 0, 0
    count = _take(tokens.form[first], 0, False, (0, 0, 0), forms, patterns, tries, 0)
    while count:
        count -= 1
        path, last, taken = tries.path[count], first + tries.last[count], tries.taken[count]
        so_far, form = (path, taken, tries.denied[count]), value_in(patterns, path)
        if form != NONE and taken > found_taken:
            found, found_taken, found_denied = form, taken, tries.denied[count]
        has_gap, words = holds(patterns, step(path, GAP, False)), 0
        for place in range(last + 1, min(end, last + 2 + _TOKENS_IN_GAP, first + _LONGEST)):
            form, offset = tokens.form[place], place - first
            if tokens.role[place]:  # it belongs to an earlier situation
                break
            if place == last + 1:
                count = _take(form, offset, True, so_far, forms, patterns, tries, count)
            if has_gap:
                count = _take(form, offset, False, so_far, forms, patterns, tries, count)
            words += forms.role[form] & roles.FUNCTION == 0
            if not has_gap or forms.role[form] & roles.CLAUSE_END or words > _WORDS_IN_GAP:
                break
    return found, found_taken, found_denied


def _take(
    form: int,
    offset: int,
    is_adjacent: bool,
    so_far: tuple[int, int, int],
    forms: Forms,
    patterns: Trie,
    tries: Tries,
    count: int,
) -> int:
    """Stack each way in which a try goes on with a form, and give the new count of tries."""
    if not forms.role[form] & roles.CUED:
        return count
    path, taken, denied = so_far
    for kind in range(_KINDS_OF_CUE):
        cue = _cue(forms, form, kind)
        if cue and count < MOST_TRIES and holds(patterns, step(path, cue, is_adjacent)):
            tries.path[count], tries.last[count] = step(path, cue, is_adjacent), offset
            tries.taken[count], tries.denied[count] = taken | 1 << offset, denied
            if kind == _AS_LEMMA:
                tries.denied[count] |= forms.role[form] & roles.SELF_DENIED
            count += 1
    return count


def _cue(forms: Forms, form: int, kind: int) -> int:
    """A form as it is typed, by its lemma, by its stem or as a negator; 0 if no pattern has it."""
    if kind == 0:
        return int(forms.cue[form])
    if kind == _AS_LEMMA:
        return int(forms.lemma_cue[form])
    if kind == 2:
        return int(forms.stem_cue[form])
    return NOT if forms.role[form] & (roles.NEGATOR | roles.TRAILING_NEGATOR) else 0


def _mark(tokens: TokenColumns, first: int, form: int, taken: int, denied: int) -> None:
    """The situation stands last, so that a negator before it or inside it reaches it."""
    last = first
    for offset in range(_LONGEST):
        if taken >> offset & 1:
            last = first + offset
            tokens.role[last] = roles.SPENT
    tokens.form[last], tokens.role[last] = form, denied | roles.SITUATION
    place = last - 1
    while place >= first and tokens.role[place] == roles.SPENT:
        tokens.start[last], tokens.form[place] = tokens.start[place], NONE
        place -= 1
