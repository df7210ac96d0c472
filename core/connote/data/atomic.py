"""Writing a file so that nobody ever sees half of it."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO

from connote.errors import ConnoteError

_STANDARD_STREAMS = {"/dev/stdout": "/dev/fd/1", "/dev/stderr": "/dev/fd/2"}


@contextmanager
def atomic_write(path: str | Path) -> Iterator[BinaryIO]:
    """Give a binary file that replaces `path` only if the block ends well.

    Devices and pipes can't be replaced, so they are written directly.
    """
    path = Path(path)
    try:
        with _destination(path) as file:
            yield file
    except BrokenPipeError:
        raise  # `| head` has seen enough, which is nobody's mistake.
    except FileNotFoundError as error:
        folder = path.resolve().parent
        raise ConnoteError(
            f"Can't write {path}: the folder {folder} doesn't exist. Create it first."
        ) from error
    except OSError as error:
        raise ConnoteError(
            f"Can't write {path}: {error.strerror or error}. Choose another file."
        ) from error


def is_stream(path: Path) -> bool:
    """Whether a path names a device, a pipe or an open descriptor, which can't be replaced."""
    is_special = path.exists() and not (path.is_file() or path.is_dir())
    return is_special or _descriptor(path) is not None


def _descriptor(path: Path) -> int | None:
    found = re.fullmatch(r"/dev/fd/(\d+)", _STANDARD_STREAMS.get(str(path), str(path)))
    return int(found[1]) if found else None


def _destination(path: Path) -> AbstractContextManager[BinaryIO]:
    # Opening /dev/stdout anew would empty the file that the shell appends it to.
    if (descriptor := _descriptor(path)) is not None:
        return open(descriptor, "wb", closefd=False)
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return _replacing(path.resolve(), permissions=None)
    if not stat.S_ISREG(mode):
        return path.open("wb")
    if not os.access(path, os.W_OK):  # A rename would take no notice.
        raise PermissionError("it is read-only")
    return _replacing(path.resolve(), stat.S_IMODE(mode))


@contextmanager
def _replacing(path: Path, permissions: int | None) -> Iterator[BinaryIO]:
    # Not tempfile, whose files are private whatever the umask.
    draft = path.with_name(f".{path.name[:48]}.{os.urandom(6).hex()}.part")
    file = draft.open("xb")
    try:
        with file:
            if permissions is not None:
                draft.chmod(permissions)
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
