"""Streams that decompress what they read, stop at the limits, and say which file is damaged."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from connote import limits
from connote.errors import ConnoteError

_BLOCK = 1 << 16
_DECOMPRESSORS = {
    "gzip": rb"\x1f\x8b",
    "lzma": rb"\xfd7zXZ\x00",
    "bz2": rb"BZh[1-9](1AY&SY|\x17rE8P\x90)",  # In full, since a word may start with "BZh".
}


@contextmanager
def reporting_damage(name: str | Path) -> Iterator[None]:
    """Turn a failure to open or decode the named file into a ConnoteError."""
    try:
        yield
    except (ConnoteError, MemoryError):
        raise
    except FileNotFoundError as error:
        raise ConnoteError(f"{name} doesn't exist. Check the path.") from error
    # The decoders share no family of errors: bad bytes can raise a dozen kinds.
    except Exception as error:
        if isinstance(error, OSError) and error.strerror:
            raise ConnoteError(f"Can't read {name}: {error.strerror}.") from error
        raise ConnoteError(
            f"{name} is damaged or cut short ({error}). Get a fresh copy of it."
        ) from error


@contextmanager
def decompressed(file: IO[bytes], name: str) -> Iterator[io.BufferedReader]:
    """The content of an open file that may be compressed with gzip, xz or bzip2."""
    with ExitStack() as stack:
        stream = stack.enter_context(guarded(file, name))
        head = stream.peek()
        for module, magic in _DECOMPRESSORS.items():
            if re.match(magic, head):
                decoder = stack.enter_context(import_module(module).open(stream))
                stream = stack.enter_context(guarded(decoder, name))
        yield stream


def guarded(file: IO[bytes], name: str) -> io.BufferedReader:
    """A view of `file` on which every failure, and too much data, is a ConnoteError."""
    return io.BufferedReader(_Guard(file, name), _BLOCK)


class _Guard(io.RawIOBase):
    def __init__(self, file: IO[bytes], name: str) -> None:
        self.name = name
        self._file = file
        self._count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        block = self._read(len(buffer), limits.MAX_STREAM_BYTES)
        buffer[: len(block)] = block
        return len(block)

    def readall(self) -> bytes:
        content = io.BytesIO()
        while block := self._read(16 * _BLOCK, limits.MAX_FILE_BYTES):
            content.write(block)
        return content.getvalue()

    def _read(self, size: int, limit: int) -> bytes:
        with reporting_damage(self.name):
            block = self._file.read(size)
        self._count += len(block)
        if self._count > limit:
            raise ConnoteError(
                f"{self.name} holds more than {limit:,} bytes, which is connote's limit. "
                "Check that it is the right file, or split it."
            )
        return block
