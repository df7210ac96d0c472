"""Find what happened, such as *demanded a full refund*: a few words in order, with gaps."""

from typing import NamedTuple

from connote import Ints, TokenColumns
from connote_texts.engine import roles
from connote_texts.engine.kernel.hashing import NONE, Table, mixed, place_of
from connote_texts.engine.kernel.tokens import Forms

NOT = 1
"""The cue that every negator has."""
MOST_TRIES = 256
_GAP, _WORDS_IN_GAP = 5, 2
"""So many tokens may stand between two cues, and so many of them need not be function words."""
_LONGEST = 40
_AS_LEMMA = 1
_KINDS_OF_CUE = 4


class Tries(NamedTuple):
    """A stack of the ways in which a pattern may go on."""

    path: Ints
    last: Ints
    """The place of the last token that it took."""
    taken: Ints
    """A bit for each token that it took, counted from the first."""
    denied: Ints


def step(path: int, cue: int, is_adjacent: bool) -> int:
    """The key of a pattern's start, from that of a shorter one and the next cue."""
    return mixed(path, 2 * cue + is_adjacent)


def find_situations(
    tokens: TokenColumns, start: int, end: int, forms: Forms, patterns: Table, tries: Tries
) -> int:
    """Make a token of each situation's last words, and silence its others. Give the new end."""
    size = place = start
    while place < end:
        form, taken, denied = NONE, 0, 0
        if forms.role[tokens.form[place]] & roles.OPENS_SITUATION and not tokens.role[place]:
            form, taken, denied = _longest(tokens, place, end, forms, patterns, tries)
        if form != NONE:
            _mark(tokens, place, form, taken, denied)
        if tokens.form[place] != NONE:
            tokens.form[size], tokens.role[size] = tokens.form[place], tokens.role[place]
            tokens.start[size], tokens.end[size] = tokens.start[place], tokens.end[place]
            size += 1
        place += 1
    return size


def _longest(
    tokens: TokenColumns, first: int, end: int, forms: Forms, patterns: Table, tries: Tries
) -> tuple[int, int, int]:
    """The situation that reaches furthest from a place, its tokens, and a negation inside one."""
    found, found_taken, found_denied, count = NONE, 0, 0, 1
    tries.path[0], tries.last[0], tries.taken[0], tries.denied[0] = 0, first - 1, 0, 0
    while count:
        count -= 1
        path, last, taken = tries.path[count], tries.last[count], tries.taken[count]
        denied, words = tries.denied[count], 0
        for place in range(last + 1, min(end, last + 2 + _GAP, first + _LONGEST)):
            form = tokens.form[place]
            if tokens.role[place] or forms.role[form] & roles.CORRECTED:
                break
            for way in range(2 * _KINDS_OF_CUE if place == last + 1 and taken else _KINDS_OF_CUE):
                kind = way % _KINDS_OF_CUE
                cue = _cue(forms, form, kind)
                longer = step(path, cue, way >= _KINDS_OF_CUE)
                if cue and count < MOST_TRIES and patterns.key[place_of(patterns, longer)]:
                    tries.path[count], tries.last[count] = longer, place
                    tries.taken[count], tries.denied[count] = taken | 1 << place - first, denied
                    if kind == _AS_LEMMA:
                        tries.denied[count] |= forms.role[form] & roles.SELF_DENIED
                    whole = patterns.value[place_of(patterns, longer)]
                    if whole != NONE and tries.taken[count] > found_taken:
                        found, found_taken = whole, tries.taken[count]
                        found_denied = tries.denied[count]
                    count += 1
            words += forms.role[form] & roles.FUNCTION == 0
            if not taken or forms.role[form] & roles.CLAUSE_END or words > _WORDS_IN_GAP:
                break
    return found, found_taken, found_denied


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
