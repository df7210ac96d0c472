"""Turn bytes into text."""

import codecs
import math

from connote.data.streams import reporting_damage
from connote.errors import ConnoteError

_ASCII = bytes(range(0x80))


def decode(data: bytes, encoding: str, where: object, *, is_sure: bool = False) -> str:
    """`data` as UTF-8, UTF-16 or the legacy code page `encoding`, without a byte-order mark.

    `where` names the file in messages. `is_sure` says that the user or the file named `encoding`.
    """
    codec = encoding_of(data, encoding, where, is_sure=is_sure)
    with reporting_damage(str(where)):  # a file may name UTF-8, and not keep to it
        return data.decode(codec).removeprefix("\ufeff")


def encoding_of(data: bytes, code_page: str, where: object, *, is_sure: bool = False) -> str:
    """The codec that `decode` would use."""
    from charset_normalizer import from_bytes

    try:
        "".encode(code_page)
    except LookupError:
        raise ConnoteError(
            f"{where}: '{code_page}' is not an encoding. Name a code page such as cp1252."
        ) from None
    code_page = codecs.lookup(code_page).name
    if is_sure and code_page.startswith("utf"):
        return code_page
    # A word list is not prose, so how natural it looks must neither reject nor rank a candidate.
    candidates = ["utf_8", "utf_16", code_page]
    found = from_bytes(
        data, cp_isolation=candidates, threshold=math.inf, preemptive_behaviour=False
    )
    fitting = [codecs.lookup(it).name for match in found for it in match.could_be_from_charset]
    if "utf-8" in fitting:
        return "utf-8"
    if not fitting:
        raise ConnoteError(
            f"{where} is not text in UTF-8, UTF-16 or {code_page}. Save it as UTF-8."
        )
    if not is_sure and "utf-16" not in fitting:
        _refuse_damaged_utf8(data, where)
    return "utf-16" if "utf-16" in fitting else code_page


def _refuse_damaged_utf8(data: bytes, where: object) -> None:
    """A code page takes nearly any bytes, so one stray byte would garble every accent."""
    beyond_ascii = len(data.translate(None, _ASCII))
    stray = len(data) - len(data.decode(errors="ignore").encode())
    if stray < beyond_ascii / 2:
        line = data.decode(errors="replace").partition("\ufffd")[0].rpartition("\n")[2]
        raise ConnoteError(
            f"{where} is UTF-8 with stray bytes of another encoding, the first after"
            f" '{line[-40:]}'. Mend them, or save all of it as UTF-8. For a table that is wholly"
            " in another encoding, give --encoding."
        )
