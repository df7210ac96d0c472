"""Results that are slow to make, kept between runs. Losing any of them costs only time."""

from __future__ import annotations

import hashlib
import mmap
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from connote.data.atomic import atomic_write
from connote.errors import ConnoteError

if TYPE_CHECKING:
    from connote.model.arrays import Arrays

MAX_CACHE_BYTES = 4 << 30
"""For all layers together: room for some forty of the largest graphs."""

_ENTRY = "[0-9a-f]" * 32 + ".arrays"
_DRAFT = f".{_ENTRY}.*.part"  # What `atomic_write` leaves when its process is killed.


def cache_folder() -> Path:
    """Where connote keeps downloads and results. It need not exist yet."""
    if folder := os.environ.get("CONNOTE_CACHE"):
        return Path(folder).expanduser().absolute()
    import platformdirs

    return platformdirs.user_cache_path("connote", appauthor=False)


def cached(layer: str, key: str, make: Callable[[], Arrays]) -> Arrays:
    """The arrays that `make` gives, read-only, made only if `key` has no sound entry in `layer`."""
    from connote.data.array_file import decode, encode

    if (arrays := recalled(layer, key)) is not None:
        return arrays
    keep(layer, key, made := make())
    # Decoded either way, so that the first run sees just what later runs will.
    if (arrays := recalled(layer, key)) is None:
        arrays = decode(b"".join(encode(made)))
    assert arrays is not None
    return arrays


def keep(layer: str, key: str, arrays: Arrays) -> None:
    """Make some arrays the entry of `key` in `layer`, if the cache can be written."""
    from connote.data.array_file import encode

    path, pieces = _path(layer, key), encode(arrays)
    with suppress(OSError, ConnoteError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as file:
            file.writelines(pieces)
        _evict(keep=path)


def recalled(layer: str, key: str) -> Arrays | None:
    """The entry of `key` in `layer`, read-only, if there is a sound one."""
    from connote.data.array_file import decode

    try:
        with (path := _path(layer, key)).open("rb") as file:
            content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError):  # An empty file can't be mapped.
        return None
    with suppress(OSError):
        os.utime(path)  # Marks it as used: few file systems keep access times.
    return decode(content)


def cache_size() -> int:
    """The bytes that `clear_cache` would free."""
    return sum(status.st_size for _, status in _files())


def clear_cache() -> None:
    """Remove every cached result. Downloads stay, as does anything that connote didn't write."""
    for path, _ in list(_files()):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise ConnoteError(f"Can't remove {path}: {error.strerror}.") from error
        with suppress(OSError):
            path.parent.rmdir()


def _path(layer: str, key: str) -> Path:
    return cache_folder() / layer / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.arrays"


def _evict(keep: Path) -> None:
    """Drop the least recently used entries that don't fit."""
    total = 0
    for path, status in sorted(_files(), key=lambda file: -file[1].st_mtime_ns):
        total += status.st_size
        if total > MAX_CACHE_BYTES and path != keep:
            with suppress(OSError):
                path.unlink()


def _files() -> Iterator[tuple[Path, os.stat_result]]:
    for pattern in (_ENTRY, _DRAFT):
        for path in cache_folder().glob(f"*/{pattern}"):
            with suppress(OSError):  # Another process may have just removed it.
                yield path, path.stat()
