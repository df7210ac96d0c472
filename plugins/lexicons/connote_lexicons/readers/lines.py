"""The lines of a dictionary, and the refusal of one that is not in its format."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from connote import ConnoteError, Network, data
from connote.limits import MAX_LINE_LENGTH
from connote.tables import decode


def read_lines(
    path: Path, member: str | None = None, encoding: str = "cp1252", *, is_sure: bool = False
) -> list[str]:
    """A file's lines without their ends. `encoding` is the code page if it is not Unicode."""
    text = decode(data.read_bytes(path, member), encoding, path, is_sure=is_sure)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if max(map(len, lines)) > MAX_LINE_LENGTH:
        raise ConnoteError(f"{path} has a line of more than {MAX_LINE_LENGTH:,} characters.")
    return lines


def stream_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """The filled lines of a file too large to hold, numbered and trimmed but not decoded."""
    with data.open_binary(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_LENGTH + 1), b""), 1):
            if len(line) > MAX_LINE_LENGTH:
                raise ConnoteError(f"{path}, line {number}: more than {MAX_LINE_LENGTH:,} bytes.")
            if line := line.removeprefix(codecs.BOM_UTF8).strip():
                yield number, line


def with_words(network: Network, path: Path) -> Network:
    """The network, unless its file gave no word and so would change nothing, unnoticed."""
    if not network.words.spelling:
        raise ConnoteError(f"{path} has no words in the format '{network.sources[0]}'.")
    return network


def malformed(where: object, number: int, line: str, expected: str) -> ConnoteError:
    """The error for a line that is not in its file's format."""
    return ConnoteError(f"{where}, line {number}: expected {expected}, not {line!r:.60}.")
