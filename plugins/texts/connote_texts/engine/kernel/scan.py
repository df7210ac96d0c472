"""Cut texts into chunks, and number each distinct chunk.

A chunk is what stands between two spaces, except that a plain word is parted from the marks around
it, and a language without spaces is cut into words. Python splits each new chunk once.
"""

from typing import NamedTuple

from connote import Ints
from connote_texts.engine.kernel import characters as kinds
from connote_texts.engine.kernel.characters import Source, after, kind_at, until
from connote_texts.engine.kernel.hashing import Table, mixed, place_of

LINE_END = 0
"""The number of a chunk without characters, which ends a sentence."""
_NEWLINE = ord("\n")
_H, _T, _W = map(ord, "htw")
_SHORTEST_WORD = 2
_ZERO, _SPACE, _HYPHEN = map(ord, "0 -")
_NOTABLE = kinds.MARKUP | kinds.STRAY | kinds.DIGIT


class Chunks(NamedTuple):
    """An element for each distinct chunk."""

    key: Ints
    start: Ints
    """Where it stood in the batch that first had it."""
    end: Ints
    first_piece: Ints
    pieces: Ints


class Found(NamedTuple):
    """An element for each chunk of a batch."""

    chunk: Ints
    start: Ints


class Counts(NamedTuple):
    """How many there are, each in an array of one."""

    chunks: Ints
    found: Ints


class Scanner(NamedTuple):
    """What a scan reads and writes."""

    source: Source
    known: Table
    """The number of each chunk, by the key of its characters."""
    chunks: Chunks
    found: Found
    counts: Counts


def is_full(scanner: Scanner) -> bool:
    """Is there no room for another chunk? The scan has then left some out."""
    return bool(2 * scanner.counts.chunks[0] >= len(scanner.known.key))


def index(scanner: Scanner) -> None:
    """Enter all the chunks in an empty table."""
    for chunk in range(scanner.counts.chunks[0]):
        key = scanner.chunks.key[chunk]
        place = place_of(scanner.known, key)
        scanner.known.key[place], scanner.known.value[place] = key, chunk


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


def scan(scanner: Scanner, joined_words: Table, at: int, end: int) -> None:
    """Add a text's chunks to those found. `joined_words` is empty for a language with spaces."""
    source = scanner.source
    while at < end:
        if kind_at(source, at) & kinds.SPACE:
            if source.code[at] == _NEWLINE and not _is_wrapped(source, at + 1, end):
                _note(scanner, LINE_END, at)
            at += 1
            continue
        start, at = at, until(source, at, end, kinds.SPACE)
        if len(joined_words.key) > 1:
            _add_clauses(scanner, joined_words, start, at)
        else:
            _add_words_and_marks(scanner, start, at)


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


def _add_clauses(scanner: Scanner, joined_words: Table, at: int, end: int) -> None:
    source = scanner.source
    while at < end:
        start, marks = at, until(source, at, end, kinds.ENDS_CLAUSE)
        at = after(source, marks, end, kinds.ENDS_CLAUSE | kinds.CLOSES)
        if until(source, start, marks, kinds.UNUSUAL) == marks:
            _add_joined_words(scanner, joined_words, start, at)
        else:
            _add(scanner, start, marks)
            _add(scanner, marks, at)


def _add_joined_words(scanner: Scanner, joined_words: Table, at: int, end: int) -> None:
    """Cut from the left, each time after the longest listed word. Other scripts stay whole."""
    source = scanner.source
    while at < end:
        start, key = at, 0
        at = max(until(source, start, end, kinds.JOINED), start + 1)
        for last in range(start, end):
            key = mixed(key, source.folded[min(source.code[last], kinds.LAST)])
            place = place_of(joined_words, key)
            if joined_words.key[place] == 0:
                break
            if joined_words.value[place]:
                at = max(at, last + 1)
        _add(scanner, start, at)


def _add(scanner: Scanner, start: int, end: int) -> None:
    if start == end or is_full(scanner):
        return
    known, chunks, key = scanner.known, scanner.chunks, 0
    for at in range(start, end):
        key = mixed(key, scanner.source.code[at])
    place = place_of(known, key)
    if known.key[place] == 0:
        chunk = scanner.counts.chunks[0]
        known.key[place], known.value[place] = key, chunk
        chunks.key[chunk], chunks.start[chunk], chunks.end[chunk] = key, start, end
        scanner.counts.chunks[0] += 1
    _note(scanner, known.value[place], start)


def _note(scanner: Scanner, chunk: int, start: int) -> None:
    count = scanner.counts.found[0]
    scanner.found.chunk[count], scanner.found.start[count] = chunk, start
    scanner.counts.found[0] += 1
