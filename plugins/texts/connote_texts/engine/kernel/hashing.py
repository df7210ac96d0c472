"""Hash tables in two arrays. A key has some 60 bits, so a table needn't keep what was hashed."""

from typing import NamedTuple

from connote import Ints

NONE, ABSENT = -1, -2
"""The value of a key that stands for nothing, and what a trie gives for one that it lacks."""
_LOW_BITS, _LOW = 31, 2**31 - 1
_FIRST_FACTOR, _SECOND_FACTOR = 1_000_000_007, 998_244_353


class Table(NamedTuple):
    """Its size is a power of two, and at least half of it stays free, so searches are short."""

    key: Ints
    """0 in a free place."""
    value: Ints
    size: Ints
    """Its first element is the size."""


class Trie(NamedTuple):
    """A table that never changes, with a key for each start of some sequences."""

    key: Ints
    value: Ints
    size: Ints
    sieve: Ints
    """8 bits for each place. It fits the processor's cache, where the keys don't."""


def mixed(key: int, number: int) -> int:
    """The key of a sequence, from that of its start (0 at first) and its next number.

    With numbers below 2 ** 60 nothing here overflows, so Python and machine code agree.
    """
    return (key & _LOW) * _FIRST_FACTOR + (key >> _LOW_BITS) * _SECOND_FACTOR + number + 1


def place_of(keys: Ints, size: int, key: int) -> int:
    """Where a key stands among a table's, or else the free place where it would."""
    mask = size - 1
    place = (key ^ key >> 23) & mask
    while keys[place] != 0 and keys[place] != key:
        place = place + 1 & mask
    return place


def bit_of(size: int, key: int) -> tuple[int, int]:
    """Which element of a trie's sieve has a key's bit, and which of its 64 bits that is."""
    return (key >> 6 ^ key >> 29) & (size - 1) >> 3, key & 63


def value_in(trie: Trie, key: int) -> int:
    """A key's value, or ABSENT. Most keys that are sought are absent."""
    element, bit = bit_of(trie.size[0], key)
    if not trie.sieve[element] >> bit & 1:
        return ABSENT
    place = place_of(trie.key, trie.size[0], key)
    return int(trie.value[place]) if trie.key[place] else ABSENT


def holds(trie: Trie, key: int) -> bool:
    """Is the key in the trie?"""
    return value_in(trie, key) != ABSENT
