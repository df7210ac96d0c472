"""The lines of a file that is no table, and the refusal of one that is not in its format."""

from pathlib import Path

from connote import data
from connote.errors import ConnoteError
from connote.limits import MAX_LINE_LENGTH
from connote.tables.decoding import decode


def read_lines(
    path: Path, member: str | None = None, encoding: str = "cp1252", *, is_sure: bool = False
) -> list[str]:
    """A file's lines without their ends. `encoding` is the code page if it is not Unicode."""
    text = decode(data.read_bytes(path, member), encoding, path, is_sure=is_sure)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = text.split("\n")
    if max(map(len, lines)) > MAX_LINE_LENGTH:
        raise ConnoteError(f"{path} has a line of more than {MAX_LINE_LENGTH:,} characters.")
    return lines


def malformed(where: object, number: int, line: str, expected: str) -> ConnoteError:
    """The error for a line that is not in its file's format."""
    return ConnoteError(f"{where}, line {number}: expected {expected}, not {line!r:.60}.")
