"""Stream the lines of a text file."""

import codecs
import io
import logging
from collections.abc import Iterator
from typing import BinaryIO

from connote.errors import ConnoteError
from connote.limits import MAX_LINE_LENGTH
from connote.tables.decoding import encoding_of

_BLOCK = 1 << 16

# No lower byte is part of a longer character, in UTF-8 or in any code page.
_BYTES_WITHIN_CHARACTERS = bytes(range(0x30, 0x100))

_log = logging.getLogger(__name__)


class Lines:
    """A file's lines with their endings. Each iteration starts over and ends the one before."""

    def __init__(self, stream: BinaryIO, encoding: str, where: str) -> None:
        self.where = where
        self._stream = stream
        sample = _sample(stream)
        self._encoding = encoding_of(sample, encoding, where)
        if not self._encoding.startswith("utf") and not sample.isascii():
            # One damaged byte makes UTF-8 read like this too, and only a person can tell.
            words = sample.decode(self._encoding).split()
            _log.warning(
                "%s is not UTF-8, so it is read as %s. If '%.40s' looks wrong, save it as UTF-8.",
                where,
                self._encoding,
                next((word for word in words if not word.isascii()), ""),
            )

    def __iter__(self) -> Iterator[str]:
        self._stream.seek(0)
        text = io.TextIOWrapper(self._stream, self._encoding, newline="")
        number = 0
        try:
            while line := text.readline(MAX_LINE_LENGTH + 1):
                number += 1
                if len(line) > MAX_LINE_LENGTH:
                    raise ConnoteError(
                        f"{self.where}, line {number}: longer than {MAX_LINE_LENGTH:,} characters."
                        " Put each entry on a line of its own."
                    )
                if number == 1:
                    line = line.removeprefix("\ufeff")
                    self._refuse_binary(line)
                yield line
        except UnicodeError as error:
            raise ConnoteError(
                f"{self.where} starts as {self._encoding}, but somewhere after line {number} it is"
                " not. Save all of it as UTF-8."
            ) from error
        finally:
            # A wrapper closes its stream when it is collected.
            if not self._stream.closed:
                text.detach()

    def _refuse_binary(self, line: str) -> None:
        if "\0" in line:
            raise ConnoteError(f"{self.where} is not a text file. Save it as UTF-8 csv or as xlsx.")


def _sample(stream: BinaryIO) -> bytes:
    """Whole characters from where the file first leaves ASCII, which every candidate shares."""
    stream.seek(0)
    while (block := stream.read(_BLOCK)) and block.isascii():
        pass
    if block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return block[:2]
    block += stream.read(_BLOCK)
    return block.rstrip(_BYTES_WITHIN_CHARACTERS) if stream.read(1) else block
