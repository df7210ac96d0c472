"""The forms that tokens have, and making one token of a phrase."""

from typing import NamedTuple

from connote import Floats, Ints, TokenColumns
from connote_texts.engine import roles
from connote_texts.engine.kernel.hashing import ABSENT, Trie, holds, mixed, value_in


class Forms(NamedTuple):
    """An element for each distinct word, phrase, sign and mark."""

    role: Ints
    weight: Floats
    key: Ints
    """A hash of its spelling as a part of phrases."""
    lemma_key: Ints
    """The same for its lemma, or 0 if it is not inflected."""
    cue: Ints
    """Its number among the words of situations, or 0."""
    lemma_cue: Ints
    stem_cue: Ints


def opens_phrase(forms: Forms, form: int, phrases: Trie) -> bool:
    """Does a phrase start with this form, or with its lemma?"""
    key, lemma_key = forms.key[form], forms.lemma_key[form]
    return holds(phrases, mixed(0, key)) or (lemma_key != 0 and holds(phrases, mixed(0, lemma_key)))


def join_phrases(
    tokens: TokenColumns, start: int, end: int, forms: Forms, phrases: Trie, first: int
) -> int:
    """Make one token of the longest phrase at each place.

    The tokens move back to `first`, to follow the last text's. Give their new end.
    """
    size = first
    while start < end:
        form, last, role = tokens.form[start], start, 0
        if forms.role[form] & roles.OPENS_PHRASE and not tokens.role[start]:
            form, last, role = _longest_phrase(tokens, start, end, forms, phrases)
        if _is_of_abbreviation(tokens, size - 1 if size > first else start, start, end, forms):
            start += 1
            continue
        tokens.form[size], tokens.role[size] = form, role | tokens.role[start]
        tokens.start[size], tokens.end[size] = tokens.start[start], tokens.end[last]
        size, start = size + 1, last + 1
    return size


def _is_of_abbreviation(
    tokens: TokenColumns, last: int, place: int, end: int, forms: Forms
) -> bool:
    """The dot of *Dr.* or *p.m.* ends no sentence, unless a word such as *The* follows."""
    role = forms.role[tokens.form[place]]
    if not role & roles.STOP:
        return False
    is_dot = role & roles.MARKS == roles.STOP and tokens.end[place] - tokens.start[place] == 1
    is_attached = tokens.end[last] == tokens.start[place]
    is_shortened = is_attached and forms.role[tokens.form[last]] & roles.ABBREVIATION != 0
    if not (role & roles.DOT or (is_dot and is_shortened)):
        return False
    opener = roles.CAPITALISED | roles.FUNCTION
    return place + 1 < end and forms.role[tokens.form[place + 1]] & opener != opener


def _longest_phrase(
    tokens: TokenColumns, start: int, end: int, forms: Forms, phrases: Trie
) -> tuple[int, int, int]:
    """Its form, its last place and the roles that it has from its parts; or else the word's.

    Each part may stand as it is typed or as its lemma, whose negation the phrase then takes over.
    """
    first = tokens.form[start]
    form, last, role = first, start, 0
    for key, denied in ((forms.key[first], 0), (forms.lemma_key[first], forms.role[first])):
        path, place = mixed(0, key), start + 1
        is_open = key != 0
        while is_open and place < end and not tokens.role[place]:
            part = tokens.form[place]
            before, path = path, mixed(path, forms.key[part])
            phrase = value_in(phrases, path)
            if phrase == ABSENT and forms.lemma_key[part]:
                path, denied = mixed(before, forms.lemma_key[part]), denied | forms.role[part]
                phrase = value_in(phrases, path)
            is_open = phrase != ABSENT
            if phrase >= 0 and place > last:
                form, last = phrase, place
                role = denied & roles.SELF_DENIED
                role |= forms.role[first] & forms.role[part] & roles.CAPITALS
            place += 1
    return form, last, role
