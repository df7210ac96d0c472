"""Telling whether a file is still the same: cheaply for cache keys, exactly for manifests."""

import hashlib
import os
import stat
from pathlib import Path

from connote.data.archives import files_under
from connote.data.streams import reporting_damage

MAX_HASHED_BYTES = 4 << 20
"""Hashing this much takes a few milliseconds, which every look-up of a word can afford."""


def fingerprint(path: str | Path) -> str:
    """A cheap identity: a small file's content, else the path, size and time of change."""
    path = Path(path)
    with reporting_damage(path):
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            states = [(name, _state(file)) for name, file in files_under(path).items()]
            return _hash_of((path.resolve(), states))
        if not stat.S_ISREG(status.st_mode):
            return os.urandom(32).hex()  # A pipe can be read only once, and is never the same.
        if status.st_size > MAX_HASHED_BYTES:
            return _hash_of((path.resolve(), _state(path)))
        return _digest(path)


def checksum(path: str | Path) -> str:
    """`sha256:…` of a file's bytes or of a folder's names and bytes; `unknown` for a pipe."""
    path = Path(path)
    with reporting_damage(path):
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            files = files_under(path).items()
            listing = b"".join(os.fsencode(f"{_digest(file)}  {name}\n") for name, file in files)
            return f"sha256:{hashlib.sha256(listing).hexdigest()}"
        return f"sha256:{_digest(path)}" if stat.S_ISREG(mode) else "unknown"


def _digest(path: Path) -> str:
    """The hash of a file's bytes, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _state(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _hash_of(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()
