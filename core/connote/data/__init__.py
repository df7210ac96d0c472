"""Finding, downloading, reading, writing and caching files."""

# Every command imports this package, so its modules import heavy libraries only on first use.

from connote.data.atomic import atomic_write
from connote.data.cache import cache_folder, cache_size, cached, clear_cache
from connote.data.checksums import checksum, fingerprint
from connote.data.reading import members, open_binary, read_bytes
from connote.data.search import fetch, locate
from connote.model.resource import Resource, github

__all__ = [
    "Resource",
    "atomic_write",
    "cache_folder",
    "cache_size",
    "cached",
    "checksum",
    "clear_cache",
    "fetch",
    "fingerprint",
    "github",
    "locate",
    "members",
    "open_binary",
    "read_bytes",
]
