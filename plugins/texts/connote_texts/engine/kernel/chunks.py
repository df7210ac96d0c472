"""Number each distinct chunk, and make tokens of its pieces. Python splits a new one once."""

from typing import NamedTuple

from connote import Ints, TokenColumns
from connote_texts.engine.kernel.hashing import NONE, Table, place_of
from connote_texts.engine.kernel.scan import Count, Found


class Chunks(NamedTuple):
    """An element for each distinct chunk."""

    key: Ints
    form: Ints
    """Most chunks are one form from end to end. The others have NONE, and pieces."""
    first_piece: Ints
    pieces: Ints


class Pieces(NamedTuple):
    """An element for each word, sign and mark of those other chunks."""

    form: Ints
    start: Ints
    """From the start of its chunk."""
    end: Ints


def index(chunks: Chunks, size: int, known: Table, count: Count) -> None:
    """Enter so many chunks in an empty table."""
    for chunk in range(size):
        place = place_of(known.key, known.size[0], chunks.key[chunk])
        known.key[place], known.value[place] = chunks.key[chunk], chunk
    count.value[0] = size


def look_up(found: Found, size: int, known: Table, count: Count, new: Ints) -> int:
    """Number the chunks that were found, until the table is full.

    The places of those that are new go into `new`. Give how many there are.
    """
    first = count.value[0]
    for at in range(size):
        if found.chunk[at] == NONE and 2 * count.value[0] < known.size[0]:
            place = place_of(known.key, known.size[0], found.key[at])
            if known.key[place] == 0:
                chunk = count.value[0]
                known.key[place], known.value[place] = found.key[at], chunk
                new[chunk - first], count.value[0] = at, chunk + 1
            found.chunk[at] = known.value[place]
    return int(count.value[0] - first)


def add_tokens(
    found: Found, place: int, chunks: Chunks, pieces: Pieces, tokens: TokenColumns, end: int
) -> int:
    """Put the pieces of a chunk that was found after the tokens up to `end`. Give their new end."""
    chunk, start = found.chunk[place], found.start[place]
    if chunks.form[chunk] != NONE:
        _set(tokens, end, chunks.form[chunk], start, found.end[place])
        return end + 1
    for piece in range(chunks.first_piece[chunk], chunks.first_piece[chunk] + chunks.pieces[chunk]):
        _set(
            tokens, end, pieces.form[piece], start + pieces.start[piece], start + pieces.end[piece]
        )
        end += 1
    return end


def _set(tokens: TokenColumns, place: int, form: int, start: int, end: int) -> None:
    tokens.form[place], tokens.role[place] = form, 0
    tokens.start[place], tokens.end[place] = start, end
