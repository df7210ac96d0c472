"""The file of one cache entry: named arrays that are used where they lie, without a copy.

    magic (8 bytes) | hash of the rest (8) | length of the table (8) | table (JSON) | arrays

The table gives each array's name, type and shape. Each array starts at a multiple of ALIGNMENT.
"""

import json
import math
import mmap
import struct
from types import MappingProxyType

import numpy as np
import xxhash

from connote.model.arrays import Arrays

MAGIC = b"connote1"
ALIGNMENT = 64
"""A cache line, which suits every type and vector instruction."""

_SEAL = struct.Struct("<8s8s")
_LENGTH = struct.Struct("<Q")


def encode(arrays: Arrays) -> list[memoryview]:
    """The pieces of an entry's file, in order."""
    for name, array in arrays.items():
        if array.dtype.kind not in "biufcSU":
            raise TypeError(f"The cache holds numbers and strings, but {name!r} is {array.dtype}")
    rows = [(name, array.dtype.str, array.shape) for name, array in arrays.items()]
    table = json.dumps(rows).encode()
    pieces = [memoryview(_LENGTH.pack(len(table)) + table)]
    end = _SEAL.size + pieces[0].nbytes
    for array in arrays.values():
        pieces += [memoryview(bytes(_aligned(end) - end)), array.ravel().view(np.uint8).data]
        end = _aligned(end) + array.nbytes
    # Every read checks the whole entry, and XXH3 does so five times as fast as CRC-32.
    hasher = xxhash.xxh3_64()
    for piece in pieces:
        hasher.update(piece)
    return [memoryview(_SEAL.pack(MAGIC, hasher.digest())), *pieces]


def decode(content: bytes | mmap.mmap) -> Arrays | None:
    """Read-only arrays over an entry's bytes, or None if they are damaged."""
    body = memoryview(content)[_SEAL.size :]
    if not body or content[: _SEAL.size] != _SEAL.pack(MAGIC, xxhash.xxh3_64_digest(body)):
        return None
    start = _SEAL.size + _LENGTH.size
    end = start + _LENGTH.unpack_from(body)[0]
    arrays = {}
    for name, dtype, shape in json.loads(content[start:end]):
        array = np.frombuffer(content, dtype, math.prod(shape), _aligned(end)).reshape(shape)
        arrays[name] = array
        end = _aligned(end) + array.nbytes
    return MappingProxyType(arrays)


def _aligned(offset: int) -> int:
    return offset + -offset % ALIGNMENT
