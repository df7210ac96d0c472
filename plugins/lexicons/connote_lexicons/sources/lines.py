"""The lines of a very large dictionary, and the refusal of one that gives no word."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from connote import ConnoteError, Network, data
from connote.limits import MAX_LINE_LENGTH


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
