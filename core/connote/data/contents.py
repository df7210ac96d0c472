"""Reading a file however it is packed: plain, compressed, or inside an archive or folder."""

import io
import os
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from connote.data.archives import is_archive, open_archive
from connote.data.streams import decompressed, reporting_damage
from connote.errors import ConnoteError

StrPath = str | os.PathLike[str]

HEAD_BYTES = 1 << 16
"""How much of a file is enough to tell its format."""
_MOST_NAMES_SHOWN = 5


@contextmanager
def open_binary(path: str | Path, member: str | None = None) -> Iterator[io.BufferedReader]:
    """Give the decompressed bytes of a file, or of one member of a zip, tar or folder.

    `member` is the end of a path, in whole parts: `data.noun` finds `wordnet/data.noun`. An
    archive of a single file needs none. The stream can `peek` but not `seek`.
    """
    path = Path(path)
    with ExitStack() as stack:
        with reporting_damage(path):
            stream = _open(path, member, stack)
        yield stream


def read_bytes(path: str | Path, member: str | None = None) -> bytes:
    """All that `open_binary` would give."""
    with open_binary(path, member) as stream:
        return stream.read()


def head_of(path: Path) -> bytes:
    """The start of a file, decompressed."""
    with path.open("rb") as file, decompressed(file, str(path)) as stream:
        return stream.read(HEAD_BYTES)


def members(path: str | Path) -> list[str]:
    """The paths of the files in a zip, tar or folder, sorted."""
    return sorted(name for name in open_archive(Path(path)) if not _is_litter(name))


def _open(path: Path, member: str | None, stack: ExitStack) -> io.BufferedReader:
    if member is None and not path.is_dir():
        # Opened only once, so that a pipe loses nothing.
        stream = stack.enter_context(decompressed(stack.enter_context(path.open("rb")), str(path)))
        if not is_archive(stream.peek()):
            return stream
    archive = open_archive(path)
    name = _choose(path, archive, member)
    return stack.enter_context(
        decompressed(stack.enter_context(archive[name]()), f"{name} in {path}")
    )


def _choose(path: Path, names: Collection[str], member: str | None) -> str:
    if member is None:
        matches = [name for name in names if not _is_litter(name)]
    elif member in names:
        return member
    else:
        # With its own name in front, a folder answers to the paths of the zip it came from.
        endings = (f"/{member}", f"/{member}.gz")
        matches = [name for name in names if f"/{path.name}/{name}".endswith(endings)]
    if len(matches) == 1:
        return matches[0]
    wanted = "" if member is None else f" named {member}"
    if not matches:
        raise ConnoteError(f"{path} holds no file{wanted}. Check that it is the right one.")
    shown = ", ".join(sorted(matches)[:_MOST_NAMES_SHOWN])
    more = ", …" if len(matches) > _MOST_NAMES_SHOWN else ""
    raise ConnoteError(
        f"{path} holds {len(matches)} files{wanted} ({shown}{more}). "
        "Give the path of the one to read, unpacking it if need be."
    )


def _is_litter(name: str) -> bool:
    """Whether this is one of the files that macOS adds to whatever it packs."""
    return name.rpartition("/")[2].startswith(("._", ".DS_Store"))
