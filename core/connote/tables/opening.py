"""Open a file, a pipe or standard input so that it can be read more than once."""

import codecs
import io
import logging
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path, PurePath
from typing import Any

import attrs

from connote import limits
from connote.data.contents import StrPath
from connote.data.streams import decompressed, reporting_damage
from connote.errors import ConnoteError
from connote.tables.decoding import encoding_of

_BLOCK = 1 << 16
_BYTES_WITHIN_CHARACTERS = bytes(range(0x30, 0x100))
"""No lower byte is part of a longer character, in UTF-8 or in any code page."""
_UTF16_MARKS = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE

_log = logging.getLogger(__name__)


@attrs.frozen
class Source:
    """A file on disk, and what messages call it."""

    path: Path
    where: str
    max_bytes: int

    @property
    def suffix(self) -> str:
        """In lower case, and without that of a compressor: `.csv` for `A.CSV.gz`."""
        return PurePath(re.sub(r"\.(gz|xz|bz2)$", "", self.where.lower())).suffix

    @contextmanager
    def open(self) -> Iterator[io.BufferedReader]:
        """Its bytes from the start, decompressed."""
        with reporting_damage(self.where):
            file = self.path.open("rb")
        with file, decompressed(file, self.where) as stream:
            yield stream

    def check_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise ConnoteError(
                f"{self.where} holds more than {self.max_bytes:,} bytes. Split it into parts."
            )


@contextmanager
def open_source(path: StrPath, max_bytes: int) -> Iterator[Source]:
    """The file itself, or a temporary copy of a pipe. `-` is standard input."""
    is_standard_input, file = os.fspath(path) == "-", Path(path)
    source = Source(file, "standard input" if is_standard_input else str(path), max_bytes)
    with ExitStack() as stack:
        if is_standard_input or file.is_fifo() or file.is_char_device():
            pipe = sys.stdin.buffer if is_standard_input else stack.enter_context(file.open("rb"))
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            source = attrs.evolve(source, path=Path(folder, "pipe"))
            with source.path.open("wb") as copy:
                while block := _available(pipe, source.where):
                    copy.write(block)
                    source.check_size(copy.tell())
        source.check_size(source.path.stat().st_size if source.path.is_file() else 0)
        yield source


def _available(pipe: Any, where: str) -> bytes:
    """What has come so far. Waiting for a whole block would leave a signal unheeded meanwhile."""
    with reporting_damage(where):
        return bytes(pipe.read1(_BLOCK))


class Lines:
    """A file's lines with their endings. Each iteration starts over."""

    def __init__(self, source: Source, encoding: str | None, code_page: str) -> None:
        self.where, self.source = source.where, source
        sample = _sample(source)
        self.encoding = encoding_of(
            sample, encoding or code_page, self.where, is_sure=encoding is not None
        )
        self.has_mark = sample.startswith((codecs.BOM_UTF8, *_UTF16_MARKS))
        if not (encoding or self.encoding.startswith("utf")):
            _log.warning(
                f"{self.where} is not UTF-8, so it is read as {self.encoding}."
                " For another code page, give --encoding."
            )

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(io.StringIO(block, newline="") for block in self.blocks())

    def blocks(self) -> Iterator[str]:
        """Many whole lines at a time, so that no Python runs for each line."""
        size = lines = 0
        with (
            self.source.open() as stream,
            io.TextIOWrapper(stream, self.encoding, None, "") as file,
        ):
            try:
                while block := file.read(_BLOCK):
                    block += file.readline(limits.MAX_LINE_LENGTH + 1)
                    block = block if size else block.removeprefix("\ufeff")
                    self._check(block, is_first=not size, lines_before=lines)
                    size, lines = size + len(block), lines + block.count("\n")
                    self.source.check_size(size)
                    yield block
            except UnicodeError as error:
                raise ConnoteError(
                    f"{self.where} starts as {self.encoding}, but somewhere after line {lines} it"
                    " is not. Save all of it as UTF-8."
                ) from error

    def _check(self, block: str, *, is_first: bool, lines_before: int) -> None:
        if is_first and "\0" in block.partition("\n")[0]:
            raise ConnoteError(
                f"{self.where} is not a text file. Save it as UTF-8 csv or as xlsx, or name its"
                " encoding with --encoding."
            )
        if len(block) > limits.MAX_LINE_LENGTH:
            *above, last = io.StringIO(block, newline="")
            if len(last) > limits.MAX_LINE_LENGTH:
                raise ConnoteError(
                    f"{self.where}, line {lines_before + len(above) + 1}: longer than"
                    f" {limits.MAX_LINE_LENGTH:,} characters. Put each entry on a line of its own."
                )


def _sample(source: Source) -> bytes:
    """Whole characters from where the file first leaves ASCII, which every candidate shares."""
    with source.open() as stream:
        while (block := stream.read(_BLOCK)) and block.isascii():
            pass
        if block.startswith(_UTF16_MARKS):
            return block[:2]
        block += stream.read(_BLOCK)
        return block.rstrip(_BYTES_WITHIN_CHARACTERS) if stream.read(1) else block
