"""Cut texts into chunks, and give each a key.

A chunk is what stands between two spaces, except that a plain word is parted from the marks around
it, and a language without spaces is cut into words.
"""

from typing import NamedTuple

from connote import Ints
from connote_texts.engine.kernel import characters as kinds
from connote_texts.engine.kernel.characters import Source, after, kind_at, until
from connote_texts.engine.kernel.hashing import ABSENT, NONE, Trie, mixed, value_in

LINE_END = -1
"""The key of a chunk without characters, which ends a sentence."""
_NEWLINE = ord("\n")
_H, _T, _W = map(ord, "htw")
_SHORTEST_WORD = 2
_ZERO, _SPACE, _HYPHEN = map(ord, "0 -")
_NOTABLE = kinds.MARKUP | kinds.STRAY | kinds.DIGIT


class Found(NamedTuple):
    """An element for each chunk of a batch."""

    key: Ints
    start: Ints
    end: Ints
    chunk: Ints
    """Its number among the distinct chunks, or NONE until it is looked up."""


class Count(NamedTuple):
    """A number that the kernel changes, in an array of one."""

    value: Ints


class Scanner(NamedTuple):
    """What a scan reads and writes."""

    source: Source
    found: Found
    found_count: Count


def needs_cleaning(source: Source, start: int, end: int) -> bool:
    """May a text have markup, letters that were decoded wrongly, or a rating?"""
    last = digits = 0
    for at in range(start, end):
        kind = kind_at(source, at)
        if (kind | last) & _NOTABLE:
            is_pair = kind & kinds.ACCENTED != 0 and last & kinds.ACCENTED != 0
            if kind & kinds.MARKUP or (is_pair and (kind | last) & kinds.STRAY):
                return True
            is_small = digits == 1 or (digits == 2 and source.code[at - 1] == _ZERO)
            if is_small and _may_go_on_as_rating(source, at, end):
                return True
            digits = digits + 1 if kind & kinds.DIGIT else 0
        last = kind
    return False


def _may_go_on_as_rating(source: Source, at: int, end: int) -> bool:
    if at + 1 < end and (source.code[at] == _SPACE or source.code[at] == _HYPHEN):
        at += 1
    return kind_at(source, at) & kinds.AFTER_RATING != 0


def scan(scanner: Scanner, joined_words: Trie, at: int, end: int) -> None:
    """Add a text's chunks to those found. `joined_words` is empty for a language with spaces."""
    source = scanner.source
    while at < end:
        start = at
        if kind_at(source, at) & kinds.SPACE:
            at += 1
            if source.code[start] == _NEWLINE and not _is_wrapped(source, at, end):
                _note(scanner, LINE_END, start, start)
        elif joined_words.size[0] > 1:
            at = until(source, at, end, kinds.SPACE)
            _add_clauses(scanner, joined_words, start, at)
        else:
            at = _add_up_to_space(scanner, start, end)


def _add_up_to_space(scanner: Scanner, start: int, end: int) -> int:
    """Give the place of the space. Most chunks are only letters, and those are passed over once."""
    source, at, key = scanner.source, start, 0
    while at < end and kind_at(source, at) & kinds.LETTER:
        at, key = at + 1, mixed(key, source.code[at])
    space = until(source, at, end, kinds.SPACE)
    if at == space:
        _note(scanner, key, start, space)
    else:
        _add_words_and_marks(scanner, start, space)
    return space


def _is_wrapped(source: Source, at: int, end: int) -> bool:
    """A line that starts in lower case goes on with the last one's sentence."""
    while at < end and source.code[at] != _NEWLINE and kind_at(source, at) & kinds.SPACE:
        at += 1
    return at < end and kind_at(source, at) & kinds.LOWER_CASE != 0


def _add_words_and_marks(scanner: Scanner, at: int, end: int) -> None:
    """`(good),` is three chunks, each likely to have come before. Most others stay whole."""
    source = scanner.source
    if not _is_plain(source, at, end):
        _add(scanner, at, end)
        return
    while at < end:
        start, is_word = at, kind_at(source, at) & kinds.LETTER != 0
        at = (
            after(source, at, end, kinds.LETTER)
            if is_word
            else until(source, at, end, kinds.LETTER)
        )
        _add(scanner, start, at)


def _is_plain(source: Source, at: int, end: int) -> bool:
    """Has it only words with the usual marks around them? *Good.But* has, and *good.com* hasn't."""
    while True:
        word = after(source, at, end, kinds.OPENS)
        marks = after(source, word, end, kinds.LETTER)
        if marks - word < _SHORTEST_WORD or _is_link(source, word, marks):
            return False
        at = after(source, marks, end, kinds.CLOSES)
        if at == end or (marks == end - 1 and kind_at(source, marks) & kinds.COLON):
            return True
        if at == marks or kind_at(source, at) & kinds.LOWER_CASE:
            return False


def _is_link(source: Source, start: int, end: int) -> bool:
    """Does a word start with *htt* or *www*?"""
    if end - start < 3 or source.code[start + 1] != source.code[start + 2]:
        return False
    first, second = source.code[start], source.code[start + 1]
    return bool((first == _H and second == _T) or (first == _W and second == _W))


def _add_clauses(scanner: Scanner, joined_words: Trie, at: int, end: int) -> None:
    source = scanner.source
    while at < end:
        start, marks = at, until(source, at, end, kinds.ENDS_CLAUSE)
        at = after(source, marks, end, kinds.ENDS_CLAUSE | kinds.CLOSES)
        if until(source, start, marks, kinds.UNUSUAL) == marks:
            _add_joined_words(scanner, joined_words, start, at)
        else:
            _add(scanner, start, at)


def _add_joined_words(scanner: Scanner, joined_words: Trie, at: int, end: int) -> None:
    """Cut from the left, each time after the longest listed word. Other scripts stay whole."""
    source = scanner.source
    while at < end:
        start, key = at, 0
        at = max(until(source, start, end, kinds.JOINED), start + 1)
        for last in range(start, end):
            key = mixed(key, source.folded[min(source.code[last], kinds.LAST)])
            is_word = value_in(joined_words, key)
            if is_word == ABSENT:
                break
            if is_word:
                at = max(at, last + 1)
        _add(scanner, start, at)


def _add(scanner: Scanner, start: int, end: int) -> None:
    """*$2.41* and *$7.80* have the same pieces, so they get the same key."""
    source, key = scanner.source, 0
    is_number = after(source, start, end, kinds.IN_NUMBER) == end
    for at in range(start, end):
        code = int(source.code[at])
        if is_number and kind_at(source, at) & kinds.DIGIT:
            code = _ZERO
        key = mixed(key, code)
    if start < end:
        _note(scanner, key, start, end)


def _note(scanner: Scanner, key: int, start: int, end: int) -> None:
    found, place = scanner.found, scanner.found_count.value[0]
    found.key[place], found.chunk[place] = key, NONE
    found.start[place], found.end[place] = start, end
    scanner.found_count.value[0] = place + 1
