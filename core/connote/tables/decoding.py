"""Turn bytes into text."""

import codecs
import math
from typing import TYPE_CHECKING

from connote.errors import ConnoteError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch


def decode(data: bytes, encoding: str, where: object) -> str:
    """`data` as UTF-8, UTF-16 or the legacy code page `encoding`, without a byte-order mark.

    `where` names the file in messages.
    """
    return str(_match(data, encoding, where))


def encoding_of(data: bytes, encoding: str, where: object) -> str:
    """The codec that `decode` would use."""
    return _match(data, encoding, where).encoding


def _match(data: bytes, encoding: str, where: object) -> "CharsetMatch":
    from charset_normalizer import from_bytes

    try:
        legacy = codecs.lookup(encoding).name
    except LookupError:
        raise ConnoteError(
            f"{where}: '{encoding}' is not an encoding. Name a code page such as cp1252."
        ) from None
    # A word list is not prose, so how natural it looks must neither reject nor rank a candidate.
    matches = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", legacy],
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    match = max(matches, key=lambda match: "utf_8" in match.could_be_from_charset, default=None)
    if match is None:
        raise ConnoteError(f"{where} is not text in UTF-8, UTF-16 or {encoding}. Save it as UTF-8.")
    return match
