"""The built-in downloader, and `connote data`."""

from collections.abc import Iterable

from connote import Command, Downloader, hookimpl


@hookimpl
def connote_downloaders() -> Iterable[type[Downloader]]:
    from connote_downloads.like_pip import LikePip

    yield LikePip


@hookimpl
def connote_commands() -> Iterable[Command]:
    yield Command("data", "List, fetch or clear data files.", "connote_downloads.command")
