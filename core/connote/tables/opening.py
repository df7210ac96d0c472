"""Open a file, a pipe or standard input as bytes that can be read more than once."""

import gzip
import io
import os
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from connote.data.reading import StrPath
from connote.errors import ConnoteError

_GZIP_MARK = b"\x1f\x8b"


def name_of(path: StrPath) -> str:
    """What messages call the file."""
    return "standard input" if os.fspath(path) == "-" else os.fspath(path)


def starts_with(stream: BinaryIO, mark: bytes) -> bool:
    stream.seek(0)
    found = stream.read(len(mark)) == mark
    stream.seek(0)
    return found


@contextmanager
def open_bytes(path: StrPath, max_bytes: int) -> Iterator[BinaryIO]:
    """The file's bytes, decompressed and seekable."""
    where = name_of(path)
    with ExitStack() as stack:
        try:
            piped = os.fspath(path) == "-"
            stream = sys.stdin.buffer if piped else stack.enter_context(Path(path).open("rb"))
            if piped or not stream.seekable():
                stream = stack.enter_context(_spooled(stream, max_bytes))
            if starts_with(stream, _GZIP_MARK):
                stream = cast(BinaryIO, stack.enter_context(gzip.GzipFile(fileobj=stream)))
                size = stream.seek(max_bytes + 1)
            else:
                size = stream.seek(0, io.SEEK_END)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise ConnoteError(f"{where} is a damaged gzip file. Get a fresh copy.") from error
        except OSError as error:
            raise ConnoteError(f"Cannot read {where}: {error.strerror}. Check the path.") from error
        check_size(size, max_bytes, where)
        yield stream


def check_size(size: int, max_bytes: int, where: str) -> None:
    if size > max_bytes:
        raise ConnoteError(f"{where} holds more than {max_bytes:,} bytes. Split it into parts.")


@contextmanager
def _spooled(pipe: BinaryIO, max_bytes: int) -> Iterator[BinaryIO]:
    with tempfile.TemporaryFile() as copy:
        while copy.tell() <= max_bytes and (block := pipe.read(io.DEFAULT_BUFFER_SIZE)):
            copy.write(block)
        yield copy
