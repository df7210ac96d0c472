import hashlib
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar

import attrs
import pytest

from connote import progress
from connote.data import Resource, fetch, locate
from connote.errors import ConnoteError

CONTENT = b"good\t1\n" * 50_000
WHEEL, SDIST = "Words-1.0-py3-none-any.whl", "words-1.0.tar.gz"
PAGES = {
    "/words.tsv": CONTENT,
    "/cut": CONTENT,
    f"/{WHEEL}": b"the wheel",
    f"/{SDIST}": CONTENT,
    "/simple/words/": f'<a href="/{WHEEL}">1</a><a href="/{SDIST}">2</a>'.encode(),
}
WORDS = Resource(
    name="Words",
    filename="words.tsv",
    origin="words==1.0",
    checksum=f"sha256:{hashlib.sha256(CONTENT).hexdigest()}",
    licence="CC0",
    hint="Or ask a friend.",
)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        body = PAGES.get(self.path, b"")
        self.send_response(302 if self.path == "/moved" else 200 if body else 404)
        self.send_header("Location", "/words.tsv")
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:100] if self.path == "/cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/simple")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def words(server):
    return attrs.evolve(WORDS, origin=f"{server.url}/words.tsv")


def test_a_file_is_downloaded_once_and_not_hashed_again(server, words, cache, monkeypatch):
    assert locate(words) is None
    path = fetch(words)
    assert path.read_bytes() == CONTENT
    assert path.is_relative_to(cache)
    monkeypatch.delattr(Resource, "verify")
    assert fetch(words) == path
    assert server.requests == ["/words.tsv"]


def test_md5_and_redirects(server):
    checksum = f"md5:{hashlib.md5(CONTENT).hexdigest()}"
    moved = attrs.evolve(WORDS, origin=f"{server.url}/moved", checksum=checksum)
    assert fetch(moved).read_bytes() == CONTENT


def test_the_index_gives_the_named_file_rather_than_its_favourite(server):
    assert fetch(attrs.evolve(WORDS, filename=SDIST)).read_bytes() == CONTENT
    assert server.requests == ["/simple/words/", f"/{SDIST}"]


@pytest.mark.parametrize(
    ("origin", "reason"), [("words==2.0", "lacks that file"), ("absent==1.0", "404")]
)
def test_a_package_that_the_index_lacks(server, origin, reason):
    with pytest.raises(ConnoteError, match=f"{origin} on your package index.*{reason}"):
        fetch(attrs.evolve(WORDS, origin=origin))


@pytest.mark.parametrize(
    ("page", "reason"), [("absent", "404"), (WHEEL, "checksum is"), ("cut", "complete")]
)
def test_a_failure_says_what_to_do_and_leaves_nothing(server, cache, page, reason):
    origin = f"{server.url}/{page}"
    with pytest.raises(ConnoteError, match=reason) as error:
        fetch(attrs.evolve(WORDS, origin=origin))
    for fact in ("words.tsv", origin, "CONNOTE_DATA", "Or ask a friend."):
        assert fact in str(error.value)
    assert not cache.exists()


@pytest.mark.parametrize("origin", ["{url}/words.tsv", "words==1.0"])
def test_no_network(monkeypatch, origin):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        monkeypatch.setenv("PIP_INDEX_URL", url)
        with pytest.raises(ConnoteError, match=r"Can't download words\.tsv.*CONNOTE_DATA"):
            fetch(attrs.evolve(WORDS, origin=origin.format(url=url)))


def test_progress_is_reported(words):
    totals, amounts = [], []

    @contextmanager
    def display(_description, total):
        totals.append(total)
        yield amounts.append

    with progress.shown_by(display):
        fetch(words)
    assert totals == [sum(amounts)] == [len(CONTENT)]


def test_an_interrupted_download_leaves_nothing(words, cache):
    def interrupt(_amount):
        raise KeyboardInterrupt

    @contextmanager
    def display(_description, _total):
        yield interrupt

    with progress.shown_by(display), pytest.raises(KeyboardInterrupt):
        fetch(words)
    assert not cache.exists()


def test_a_damaged_download_is_fetched_again(words):
    fetch(words).write_bytes(CONTENT[:-1])
    assert locate(words) is None
    assert fetch(words).read_bytes() == CONTENT


def test_downloads_at_once(words):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: fetch(words).read_bytes(), range(4))) == {CONTENT}


def test_an_unwritable_cache(words, cache):
    cache.write_text("a file is in the way")
    with pytest.raises(ConnoteError, match="Set CONNOTE_CACHE"):
        fetch(words)


def mirror_of(content):
    @attrs.frozen
    class Mirror:
        name: ClassVar[str] = "mirror"

        def download(self, resource, file):
            file.write(content)

    return Mirror


def test_a_plugins_downloader_serves_where_the_index_fails(server, install):
    install(downloaders=[mirror_of(CONTENT)])
    assert fetch(WORDS).read_bytes() == CONTENT


def test_what_a_plugin_downloads_is_verified(server, install):
    install(downloaders=[mirror_of(b"something else")])
    with pytest.raises(ConnoteError, match=r"lacks that file; its sha256 checksum is"):
        fetch(WORDS)
    assert locate(WORDS) is None
