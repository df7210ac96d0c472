"""Hash tables in two arrays. A key has some 60 bits, so a table needn't keep what was hashed."""

from typing import NamedTuple

from connote import Ints

NONE = -1
_LOW_BITS, _LOW = 31, 2**31 - 1
_FIRST_FACTOR, _SECOND_FACTOR = 1_000_000_007, 998_244_353


class Table(NamedTuple):
    """Its size is a power of two, and at least half of it stays free, so searches are short."""

    key: Ints
    """0 in a free place."""
    value: Ints


def mixed(key: int, number: int) -> int:
    """The key of a sequence, from that of its start (0 at first) and its next number.

    With numbers below 2 ** 60 nothing here overflows, so Python and machine code agree.
    """
    return (key & _LOW) * _FIRST_FACTOR + (key >> _LOW_BITS) * _SECOND_FACTOR + number + 1


def place_of(table: Table, key: int) -> int:
    """Where a key stands, or else the free place where it would."""
    mask = len(table.key) - 1
    place = (key ^ key >> 23) & mask
    while table.key[place] != 0 and table.key[place] != key:
        place = place + 1 & mask
    return place


def holds(table: Table, key: int) -> bool:
    """Is the key in the table?"""
    return bool(table.key[place_of(table, key)] != 0)
