"""Getting a resource's bytes from its origin. Only a download imports this module.

pip itself can't serve: it runs a source package's setup.py even when it only downloads it.
"""

import os
from contextlib import closing
from io import BufferedRandom
from typing import cast

import requests
import urllib3
from unearth import PackageFinder
from unearth.fetchers import Fetcher

from connote import ConnoteError, limits, progress
from connote.data import Resource
from connote_downloads.connection import Connection
from connote_downloads.pip_settings import Place, pip_options, places


def receive(resource: Resource, file: BufferedRandom) -> None:
    """Fill a file with the published bytes, verified, from the first place that has them."""
    options, reasons = pip_options(), []
    direct = "://" in resource.origin
    tried = [Place("", resource.origin)] if direct else places(options)
    for place in tried:
        try:
            with closing(Connection(options, place.address)) as connection:
                url = place.address if direct else _find(connection, place, resource)
                _copy(connection, url, resource.filename, file)
            return resource.verify(file)
        # Each layer, from the proxy settings to the index's page, has its own kinds of error.
        except Exception as error:
            reasons.append(_reason(error) if direct else f"at {place.setting}, {_reason(error)}")
    # Raised out here, so that no traceback leads back to an error that quotes a password.
    raise ConnoteError("; ".join(dict.fromkeys(reasons)) or "pip's no-index rules out every index")


def _find(connection: Connection, place: Place, resource: Resource) -> str:
    """The URL of the resource's file, among those that a place lists."""
    addresses = [os.path.expanduser(place.address)] if place.address else []  # noqa: PTH111
    if addresses and ":" not in place.address and not os.path.exists(addresses[0]):  # noqa: PTH110
        raise ConnoteError("there is no such folder")
    finder = PackageFinder(
        cast(Fetcher, connection),
        index_urls=addresses if place.is_index else [],
        find_links=[] if place.is_index else addresses,
        ignore_compatibility=True,  # It is only read, so the Python it was made for doesn't matter.
    )
    for package in finder.find_matches(resource.origin, allow_yanked=True):
        if package.link.filename.lower() == resource.filename.lower():
            return package.link.url_without_fragment
    raise ConnoteError("the list lacks that file")


def _copy(connection: Connection, url: str, filename: str, file: BufferedRandom) -> None:
    file.truncate(file.seek(0))
    for _ in range(connection.retries):
        try:
            return _copy_rest(connection, url, filename, file)
        except (urllib3.exceptions.ProtocolError, urllib3.exceptions.ReadTimeoutError):
            continue  # The body broke off. urllib3 retries only what comes before it.
    return _copy_rest(connection, url, filename, file)


def _copy_rest(connection: Connection, url: str, filename: str, file: BufferedRandom) -> None:
    rest = {"Range": f"bytes={file.tell()}-"} if file.tell() else {}
    with connection.get(url, headers={"Accept-Encoding": "identity", **rest}) as response:
        if response.status_code != requests.codes.partial_content:
            file.truncate(file.seek(0))
        with progress.task(f"Downloading {filename}", response.raw.length_remaining) as advance:
            # Raw bytes, since some servers label a .tar.gz as a tar compressed in transit.
            for block in response.raw.stream(decode_content=False):
                advance(file.write(block))
                if file.tell() > limits.MAX_STREAM_BYTES:
                    raise ConnoteError(f"it has more than {limits.MAX_STREAM_BYTES:,} bytes")


def _reason(error: BaseException) -> str:
    """Why it failed, in our words or the system's. The libraries' own messages quote the URL."""
    if isinstance(error, ConnoteError):
        return str(error)
    if isinstance(error, requests.exceptions.ProxyError):
        return "the proxy can't be reached, or refuses"
    if isinstance(error, urllib3.exceptions.ProtocolError):
        return "the connection broke before the file was complete"
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, TimeoutError):
            return "the server was silent for longer than pip's timeout"
        if isinstance(cause, OSError) and isinstance(cause.errno, int) and cause.strerror:
            return cause.strerror
        cause = cause.__cause__ or cause.__context__
    return f"the request failed with {type(error).__name__}"
