"""Getting a resource's bytes from its origin. Only a download imports this module."""

import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import cast

from unearth import PackageFinder
from unearth.auth import MultiDomainBasicAuth
from unearth.fetchers import Fetcher, PyPIClient

from connote import limits, progress
from connote.data.pip_settings import pip_setting
from connote.data.resource import Resource

TIMEOUT_SECONDS = 15
"""Of silence. Long enough for a slow mirror, short enough to wait out behind a firewall."""


class DownloadError(Exception):
    """The origin didn't give the file. The message is the reason alone."""


def blocks_of(resource: Resource) -> Iterator[bytes]:
    """The published file, block by block, with progress."""
    try:
        if "://" in resource.origin:
            with _client() as client:
                yield from _blocks(client, resource.origin, resource.filename)
        else:
            with _client(pip_setting("cert")) as client:
                yield from _blocks(client, _find_on_index(client, resource), resource.filename)
    # Each layer, from the proxy settings to the index's page, has its own kinds of error.
    except Exception as error:
        raise DownloadError(str(error) or type(error).__name__) from error


def _client(certificates: str | None = None) -> PyPIClient:
    verify = ssl.create_default_context(cafile=certificates) if certificates else True
    return PyPIClient(verify=verify, timeout=TIMEOUT_SECONDS, follow_redirects=True)


def _find_on_index(client: PyPIClient, resource: Resource) -> str:
    indexes = [index] if (index := pip_setting("index-url")) else []
    client.auth = MultiDomainBasicAuth(prompting=False, index_urls=indexes)
    # The package is only read, so the Python that it was made for doesn't matter.
    finder = PackageFinder(cast(Fetcher, client), index_urls=indexes, ignore_compatibility=True)
    with _warnings_of("unearth") as warnings:
        for package in finder.find_matches(resource.origin, allow_yanked=True):
            if package.link.filename.lower() == resource.filename.lower():
                return package.link.url_without_fragment
        # unearth only logs that the index refused it.
        raise DownloadError(warnings[-1].getMessage() if warnings else "the index lacks that file")


@contextmanager
def _warnings_of(library: str) -> Iterator[list[logging.LogRecord]]:
    """Collect what a library would otherwise print."""
    handler = BufferingHandler(capacity=1000)
    handler.setLevel(logging.WARNING)
    logger = logging.getLogger(library)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


def _blocks(client: PyPIClient, url: str, filename: str) -> Iterator[bytes]:
    # Raw bytes, since some servers label a .tar.gz as a tar that they compressed in transit.
    with client.get_stream(url, headers={"Accept-Encoding": "identity"}) as response:
        if not response.is_success:
            raise DownloadError(f"the server said {response.status_code} {response.reason_phrase}")
        total = int(response.headers.get("Content-Length", 0)) or None
        with progress.task(f"Downloading {filename}", total) as advance:
            for block in response.iter_raw():
                if response.num_bytes_downloaded > limits.MAX_STREAM_BYTES:
                    raise DownloadError(f"it has more than {limits.MAX_STREAM_BYTES:,} bytes")
                yield block
                advance(len(block))
