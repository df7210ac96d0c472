"""Zips, tars and folders behind one interface. Nothing is ever extracted to disk."""

import io
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from connote.data.streams import decompressed, reporting_damage
from connote.errors import ConnoteError

if TYPE_CHECKING:
    from tarfile import TarInfo

Archive = Mapping[str, Callable[[], AbstractContextManager[IO[bytes]]]]
"""The path of each file inside, and the way to open it."""

_BLOCK = 1 << 20
_REMEMBERED_FROM_BYTES = 1 << 20
"""A smaller archive is quick to index, and can be rewritten within one tick of the file clock."""


def is_archive(head: bytes) -> bool:
    """Whether content that starts with `head` is a zip or a tar."""
    return _is_zip(head) or head[257:263] in (b"ustar\0", b"ustar ")


def open_archive(path: Path) -> Archive:
    """The files of a folder, a zip or a tar."""
    with reporting_damage(path):
        if path.is_dir():
            return {name: partial(io.FileIO, file) for name, file in files_under(path).items()}
        status = path.stat()
        if not path.is_file():
            raise ConnoteError(f"Can't read an archive from the pipe {path}. Save it to a file.")
        if status.st_size < _REMEMBERED_FROM_BYTES:
            return _index(path)
        # A forked process must not share its parent's position in an open zip.
        state = (status.st_ino, status.st_size, status.st_mtime_ns, os.getpid())
        return _remembered_index(path.absolute(), state)


def files_under(folder: Path) -> dict[str, Path]:
    """A folder's files at any depth, by their relative paths, in order."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((file.relative_to(folder).as_posix(), file) for file in files))


@lru_cache(maxsize=8)  # A build opens one archive dozens of times.
def _remembered_index(path: Path, _state: object) -> Archive:
    return _index(path)


def _index(path: Path) -> Archive:
    with path.open("rb") as file, decompressed(file, str(path)) as stream:
        head = stream.peek()
        if not is_archive(head):
            raise ConnoteError(f"{path} is not a zip, a tar or a folder. Check the file.")
        return _index_zip(path, stream) if _is_zip(head) else _index_tar(path, stream)


def _index_zip(path: Path, content: IO[bytes]) -> Archive:
    import zipfile

    with path.open("rb") as file:
        seekable = _is_zip(file.read(4))  # Else the zip is itself compressed.
    archive = zipfile.ZipFile(path if seekable else io.BytesIO(content.read()))
    files = (info for info in archive.infolist() if not info.is_dir())
    return {info.filename: partial(archive.open, info) for info in files}


def _index_tar(path: Path, content: IO[bytes]) -> Archive:
    import tarfile

    with tarfile.open(fileobj=content, mode="r|") as archive:
        files = [info for info in archive if info.isfile() and not info.issparse()]
    while content.read(_BLOCK):  # The checksum that vouches for every member comes last.
        pass
    return {info.name.removeprefix("./"): partial(_tar_member, path, info) for info in files}


@contextmanager
def _tar_member(path: Path, info: "TarInfo") -> Iterator[IO[bytes]]:
    import tarfile

    with tarfile.open(path) as archive:
        yield cast(IO[bytes], archive.extractfile(info))


def _is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06"))
