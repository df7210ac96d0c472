"""How a plugin declares a published file that it needs."""

import hashlib
import re
from io import BufferedIOBase
from typing import NamedTuple

import attrs

from connote.errors import ConnoteError


class Work(NamedTuple):
    """Something to credit that is no download by itself, such as one wordnet of an archive."""

    name: str
    licence: str
    citation: str = ""


@attrs.frozen(kw_only=True)
class Resource:
    """A published file: what it is, where it comes from, and on what terms."""

    name: str
    filename: str = attrs.field()
    """The file's name as published, such as `wordnet.zip`."""
    origin: str
    """A URL, or a requirement such as `vaderSentiment==3.3.2` for the user's package index."""
    checksum: str = attrs.field()
    """`sha256:…` or `md5:…`, of the file as published."""
    licence: str
    citation: str = ""
    aliases: tuple[str, ...] = ()
    """Other names under which a user's own copy is accepted."""
    hint: str = ""
    """Other ways to get the file, as a sentence to show when the download fails."""

    @filename.validator
    def _check_filename(self, _attribute: object, filename: str) -> None:
        if filename in ("", ".", "..") or re.search(r"[/\\]", filename):
            raise ValueError(f"{self.name}: filename must be a bare name, not {filename!r}")

    @checksum.validator
    def _check_checksum(self, _attribute: object, checksum: str) -> None:
        if not re.fullmatch(r"sha256:[0-9a-f]{64}|md5:[0-9a-f]{32}", checksum):
            raise ValueError(
                f"{self.name}: checksum must be 'sha256:' or 'md5:' and the digest in lower-case "
                f"hexadecimal, not {checksum!r}"
            )

    def verify(self, file: BufferedIOBase) -> None:
        """Refuse an open file that is not the published one."""
        algorithm, expected = self.checksum.split(":")
        file.seek(0)
        if (found := hashlib.file_digest(file, algorithm).hexdigest()) != expected:
            raise ConnoteError(f"its {algorithm} checksum is {found}, but should be {expected}")


def github(owner_repo: str, commit: str, path: str) -> str:
    """The origin of a file in a GitHub repository.

    >>> github("globalwordnet/cili", "dfc99e1", "ili-map-pwn30.tab")
    'https://raw.githubusercontent.com/globalwordnet/cili/dfc99e1/ili-map-pwn30.tab'
    """
    return f"https://raw.githubusercontent.com/{owner_repo}/{commit}/{path}"
