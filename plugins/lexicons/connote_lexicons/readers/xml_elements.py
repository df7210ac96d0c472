"""Streaming a large XML file that may be hostile."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers import expat

from connote import ConnoteError, data
from connote.limits import MAX_XML_DEPTH

_CHUNK_BYTES = 1 << 16


def elements(path: Path, member: str | None, *tags: str) -> Iterator[tuple[Element, Element]]:
    """Each whole element with one of these tags, and its parent, of which only attributes are kept.

    An external DOCTYPE is never fetched. A file that declares entities is refused, since a few
    lines of them can expand to gigabytes.
    """
    inside = [Element("document")]
    try:
        for event, element in _events(path, member):
            if event == "start":
                inside.append(element)
                if len(inside) > MAX_XML_DEPTH + 1:
                    raise ConnoteError(f"{path} nests XML more than {MAX_XML_DEPTH} deep.")
                continue
            inside.pop()
            if element.tag in tags:
                yield element, inside[-1]
                del inside[-1][:]
    except (ParseError, expat.ExpatError, ValueError, LookupError) as error:
        raise ConnoteError(f"{path} is not well-formed XML: {error}.") from error


def _events(path: Path, member: str | None) -> Iterator[Any]:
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
            yield from events
    parser.close()
    yield from parser.read_events()
