"""The one rule for outputs.

A command replaces only a file that the same command wrote and nobody has changed, or one that
already has the new bytes. Anything else needs `force`.
"""

import io
import logging
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

from connote.data.atomic import atomic_write, is_stream
from connote.data.checksums import checksum
from connote.data.contents import StrPath
from connote.errors import ConnoteError

_log = logging.getLogger(__name__)


class _Run(NamedTuple):
    command: str
    claimed: dict[Path, str | None]
    """The files that it writes by its own means, each with the checksum that it had."""


_run: ContextVar[_Run] = ContextVar("run")


@contextmanager
def running(command: str) -> Iterator[None]:
    """Put what is written meanwhile down to this command, unless another has called it."""
    if _run.get(None):
        yield
        return
    token = _run.set(run := _Run(command, {}))
    try:
        yield
        for path, before in run.claimed.items():
            if path.is_file() and checksum(path) != before:
                _remember(path)
    finally:
        _run.reset(token)


def check_destinations(
    outputs: Iterable[Path | None], inputs: Iterable[StrPath] = (), *, force: bool = False
) -> None:
    """Refuse, before long work, what `output_file` would refuse whatever the new bytes are."""
    for path in _writable_files(outputs, inputs, force=force):
        if not force:
            _is_replaceable(path)


@contextmanager
def output_file(
    path: Path, inputs: Iterable[StrPath] = (), *, force: bool = False
) -> Iterator[BinaryIO]:
    """Give a binary file that takes the place of `path` once it is whole, if the rule allows."""
    if not _writable_files([path], inputs, force=force):
        with atomic_write(path) as stream:
            yield stream
    elif force or _is_replaceable(path):
        before = _state(path)
        with atomic_write(path) as draft:
            yield draft
            if not force and _state(path) != before and not _is_replaceable(path):
                raise _not_ours(path)
            draft.close()
            _remember(Path(draft.name))
    else:
        with path.open("rb") as present:
            yield cast(BinaryIO, _Comparison(present, path))
            if present.read(1):
                raise _not_ours(path)
        _remember(path)


def check_content(path: Path, content: bytes) -> None:
    """Refuse now what `output_file` would refuse later, so that no other output is left alone."""
    if not (is_stream(path) or _is_replaceable(path) or path.read_bytes() == content):
        raise _not_ours(path)


def check_outputs(
    outputs: Iterable[Path | None],
    inputs: Iterable[StrPath] = (),
    *,
    kind: object = None,
    starts: object = (),
    force: bool = False,
) -> None:
    """The rule, for files that a command writes by other means than `output_file`.

    Their new bytes are unknown, so only the command's own files may be replaced. They are
    remembered when it ends. `kind` and `starts` have no effect, as no file is looked into.
    """
    for path in _writable_files(outputs, inputs, force=force):
        if not (force or _is_replaceable(path)):
            raise _not_ours(path)
        if run := _run.get(None):
            run.claimed[path] = checksum(path) if path.is_file() else None


def check_polarities(path: Path, today: object) -> None:
    """Refuse a table in which someone may have typed a polarity: any that has been changed."""
    check_outputs([path])


def refuse_to_replace(path: Path, reason: str) -> None:
    """Refuse a file that holds anything. `reason` follows its name, as in "is adapted"."""
    if not is_stream(path) and path.is_file() and path.stat().st_size:
        raise _would_be_lost(path, reason)


class _Comparison(io.RawIOBase):
    """Takes the bytes that a file has, and refuses at the first other one. It writes nothing."""

    def __init__(self, present: BinaryIO, path: Path) -> None:
        self._present, self._path = present, path

    def writable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._present.tell()

    def write(self, content: Any) -> int:
        new = bytes(content)
        if self._present.read(len(new)) != new:
            raise _not_ours(self._path)
        return len(new)


class _Tried(BaseException):
    """Abandons a trial write, which leaves the file as it was."""


def _writable_files(
    outputs: Iterable[Path | None], inputs: Iterable[StrPath], *, force: bool
) -> list[Path]:
    """The outputs that are files. A device loses nothing, and to try a pipe would close it."""
    read, files = list(inputs), list[Path]()
    for path in outputs:
        if path is None or is_stream(path):
            continue
        if any(path.resolve() == other.resolve() or _is_same(path, other) for other in files):
            raise ConnoteError(f"{path} is another output too. Give each a file of its own.")
        if not force and any(_is_same(path, other) for other in read):
            raise _would_be_lost(path, "is one of the inputs")
        with suppress(_Tried), atomic_write(path):
            raise _Tried
        files.append(path)
    return files


def _is_same(path: Path, other: StrPath) -> bool:
    try:
        status = os.fstat(sys.stdin.fileno()) if other == "-" else Path(other).stat()
        return os.path.samestat(path.stat(), status)
    except (OSError, ValueError):
        return False


def _is_replaceable(path: Path) -> bool:
    """Whether there is nothing to lose, or just this command's own file. Another's is refused."""
    if not (path.is_file() and path.stat().st_size):
        return True
    authors = _authors(_record_of(path))
    if authors and _command() not in authors:
        raise _would_be_lost(path, f"was written by `connote {authors[0]}`")
    return bool(authors)


def _remember(path: Path) -> None:
    record = _record_of(path)
    if _command() in _authors(record):
        return
    try:
        record.parent.mkdir(parents=True, exist_ok=True)
        with record.open("a", encoding="utf-8") as file:  # commands may append at the same time
            file.write(f"{_command()}\n")
    except OSError as error:
        _log.warning(
            f"Can't note the output in {record.parent} ({error.strerror}), so it will take --force"
            " to replace it. CONNOTE_STATE names another folder."
        )


def _record_of(path: Path) -> Path:
    """The file that names the commands which have written these bytes. It outlives the cache."""
    import platformdirs

    folder = os.environ.get("CONNOTE_STATE") or platformdirs.user_state_dir("connote", False)
    return Path(folder, "outputs", checksum(path).removeprefix("sha256:")).expanduser()


def _authors(record: Path) -> list[str]:
    try:
        return record.read_text("utf-8", "replace").split()
    except OSError:
        return []


def _command() -> str:
    return _run.get(_Run("python", {})).command


def _state(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_size, path.stat().st_mtime_ns) if path.exists() else None


def _not_ours(path: Path) -> ConnoteError:
    return _would_be_lost(path, "has been changed, or was not written by this command")


def _would_be_lost(path: Path, reason: str) -> ConnoteError:
    return ConnoteError(
        f"{path} {reason}, and would be lost. Choose another file, or give --force."
    )
