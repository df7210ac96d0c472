"""Streaming a large XML file that may be hostile."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers import expat

from connote import ConnoteError, data
from connote.limits import MAX_LINE_LENGTH, MAX_XML_DEPTH

_CHUNK_BYTES = 1 << 16
_MOST_DIGITS = 9
"""A network's numbers have 32 bits."""


def elements(path: Path, member: str | None, *tags: str) -> Iterator[tuple[Element, Element]]:
    """Each whole element with one of these tags, and its parent, of which only attributes are kept.

    An external DOCTYPE is never fetched. A file that declares entities is refused, since a few
    lines of them can expand to gigabytes.
    """
    inside, held = [Element("document")], 0
    try:
        for events in _events(path, member):
            for event, element in events:
                if event == "start":
                    inside.append(element)
                    if len(inside) > MAX_XML_DEPTH + 1:
                        raise ConnoteError(f"{path} nests XML more than {MAX_XML_DEPTH} deep.")
                elif inside.pop().tag in tags:
                    yield element, inside[-1]
                    del inside[-1][:]
                    held = 0
            if (held := held + _CHUNK_BYTES) > MAX_LINE_LENGTH:
                raise ConnoteError(
                    f"{path} has over {MAX_LINE_LENGTH:,} bytes with no whole entry."
                )
    except (ParseError, expat.ExpatError, ValueError, LookupError) as error:
        raise ConnoteError(f"{path} is not well-formed XML: {error}.") from error


def number_in(text: str | None) -> int:
    """The rank or count in an element or attribute, or 0 if it holds none."""
    digits = (text or "").strip()
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else 0


def _events(path: Path, member: str | None) -> Iterator[list[Any]]:
    """The starts and ends of elements, a chunk of the file at a time."""

    def refuse(name: str, *_: object) -> None:
        raise ConnoteError(f"{path} declares the XML entity '{name:.30}'. connote expands none.")

    # ElementTree is twice as fast as expat's callbacks, but shows no declarations.
    prolog, parser = expat.ParserCreate(), XMLPullParser(("start", "end"))  # type: ignore[var-annotated]
    prolog.EntityDeclHandler = refuse
    in_prolog = True
    with data.open_binary(path, member) as file:
        while chunk := file.read(_CHUNK_BYTES):
            if in_prolog:
                prolog.Parse(chunk)
            parser.feed(chunk)
            events = list(parser.read_events())
            in_prolog = in_prolog and not events
            yield events
    parser.close()
    yield list(parser.read_events())
