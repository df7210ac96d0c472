"""Finding, downloading, reading, writing and caching files."""

# Every command imports this package, so its modules import heavy libraries only on first use.

from connote.data.atomic import atomic_write as atomic_write
from connote.data.cache import cache_folder as cache_folder
from connote.data.cache import cache_size as cache_size
from connote.data.cache import cached as cached
from connote.data.cache import clear_cache as clear_cache
from connote.data.cache import keep as keep
from connote.data.cache import recalled as recalled
from connote.data.checksums import checksum as checksum
from connote.data.checksums import fingerprint as fingerprint
from connote.data.contents import StrPath as StrPath
from connote.data.contents import members as members
from connote.data.contents import open_binary as open_binary
from connote.data.contents import read_bytes as read_bytes
from connote.data.search import fetch as fetch
from connote.data.search import locate as locate
from connote.model.resource import Resource as Resource
from connote.model.resource import github as github
