"""Where a resource is looked for, and in what order."""

import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from connote.data.downloads import download, downloaded
from connote.errors import ConnoteError
from connote.model.resource import Resource


def fetch(resource: Resource) -> Path:
    """The resource on this machine, downloaded first if need be."""
    return locate(resource) or download(resource)


def locate(resource: Resource) -> Path | None:
    """The resource in CONNOTE_DATA, else in NLTK's data, else among connote's downloads.

    A user's own copy is not verified, since packing it again changes its checksum.
    """
    published = (resource.filename, *resource.aliases)
    filenames = [name + suffix for name in published for suffix in ("", ".gz")]
    unpacked = [name.removesuffix(".zip") for name in published if name.endswith(".zip")]

    for root in _user_folders():
        if found := _search(_nearest_first(root), filenames, unpacked):
            return found
    for root in _nltk_folders():
        corpora = root / "corpora"
        if found := _search([corpora, *(corpora / name for name in unpacked)], filenames, unpacked):
            return found
    return downloaded(resource)


def _search(folders: Iterable[Path], filenames: list[str], unpacked: list[str]) -> Path | None:
    # Any folder may happen to be called "wordnet", so a file anywhere comes before it.
    fallback = None
    for folder in folders:
        for name in filenames:
            if os.path.isfile(folder / name):  # noqa: PTH113 (Path's raises if forbidden)
                return folder / name
        if not fallback and folder.name in unpacked and not _is_empty(folder):
            fallback = folder
    return fallback


def _user_folders() -> list[Path]:
    folders = _listed_in("CONNOTE_DATA")
    for folder in folders:
        if not folder.is_dir():
            raise ConnoteError(
                f"CONNOTE_DATA names {folder}, which is not a folder. Correct it or unset it."
            )
    return folders


def _nltk_folders() -> list[Path]:
    """The folders of `nltk.data.path`, in its order."""
    prefix = Path(sys.prefix)
    if sys.platform == "win32":
        system = [os.environ.get("APPDATA", "C:\\"), "C:\\", "D:\\", "E:\\"]
    else:
        system = ["/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib"]
    home = os.path.expanduser("~")  # noqa: PTH111 (Path's raises if there is no home)
    parents = [home, prefix, prefix / "share", prefix / "lib", *system]
    return _listed_in("NLTK_DATA") + [Path(str(parent), "nltk_data") for parent in parents]


def _listed_in(variable: str) -> list[Path]:
    names = os.environ.get(variable, "").split(os.pathsep)
    return [Path(name).expanduser().absolute() for name in names if name]


def _nearest_first(root: Path) -> Iterator[Path]:
    """A folder and all below it, following links but never in a circle."""
    queue = deque([root])
    seen = set()
    while queue:
        folder = queue.popleft()
        with suppress(OSError):  # What can't be entered holds nothing of use.
            status = folder.stat()
            if (identity := (status.st_dev, status.st_ino)) not in seen:
                seen.add(identity)
                yield folder
                _, children, _ = next(os.walk(folder), ("", [], []))
                queue.extend(folder / child for child in sorted(children))


def _is_empty(folder: Path) -> bool:
    return not any(files for _, _, files in os.walk(folder))
