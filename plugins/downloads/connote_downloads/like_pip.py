"""The built-in downloader, which takes the way that pip or uv would."""

from io import BufferedRandom
from typing import ClassVar

import attrs

from connote.data import Resource


@attrs.frozen
class LikePip:
    """From a URL or your package index, with pip's and uv's proxies, passwords and certificates."""

    name: ClassVar[str] = "like-pip"

    def download(self, resource: Resource, file: BufferedRandom) -> None:
        from connote_downloads.origins import receive  # requests is slow to import

        receive(resource, file)
