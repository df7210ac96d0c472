import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from typing import ClassVar

import attrs
import pytest

from connote import NetworkBuilder, data

CONTENT = "A published file."


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def published(toy, install, write, monkeypatch):
    """A file on a local server. Every graph needs it, which only reading the sources shows."""
    monkeypatch.delenv("CONNOTE_DATA", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    path = write("served/bridge.txt", CONTENT)
    server = HTTPServer(("127.0.0.1", 0), partial(Quiet, directory=path.parent))
    resource = data.Resource(
        name="Bridge",
        filename=path.name,
        origin=f"http://127.0.0.1:{server.server_port}/{path.name}",
        checksum=f"sha256:{hashlib.sha256(CONTENT.encode()).hexdigest()}",
        licence="CC0",
    )

    @attrs.frozen
    class Bridge:
        name: ClassVar[str] = "bridge"

        @classmethod
        def bridges(cls, network):
            return [cls()]

        def resources(self, language):
            return [resource]

        def read(self, language):
            data.fetch(resource)
            return NetworkBuilder(self.name, language.code).build()

    install(lexicon_sources=[Bridge])
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield path
        server.shutdown()


def test_the_list_says_what_is_here_and_fetches_nothing(connote_command, monkeypatch):
    out = connote_command("data").out
    assert "missing  Bridge (CC0)\n         bridge.txt\n" in out
    assert all(f"Interlingual map for WordNet {it}" in out for it in ("2.0", "3.0", "3.1"))
    assert not Path("cache").exists()
    monkeypatch.setenv("CONNOTE_DATA", "served")
    assert f"{Path('served/bridge.txt').absolute()}, 17 bytes" in connote_command("data").out


def test_a_fetched_folder_serves_a_machine_without_a_network(
    connote_command, published, monkeypatch
):
    assert connote_command("data", "qaa").out.startswith("here  Bridge (CC0)\n")
    published.unlink()
    monkeypatch.setenv("CONNOTE_DATA", "cache")
    monkeypatch.setenv("CONNOTE_CACHE", "elsewhere")
    assert connote_command("build", "qaa").status == 0


def test_clearing_removes_results_and_keeps_downloads(toy, connote_command):
    connote_command("build", "qaa")
    status, out, err = connote_command("data", "--clear")
    assert (status, out, err.startswith("Removed ")) == (0, "", True)
    assert [folder.name for folder in toy.cache.iterdir()] == ["downloads"]
    assert next(toy.cache.rglob("bridge.txt")).read_text() == CONTENT


@pytest.mark.parametrize("command", ["data", "build"])
def test_a_checksum_that_differs_is_refused(toy, connote_command, published, command):
    published.write_text("Something else.")
    status, out, err = connote_command(command, "qaa")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "bridge.txt" in err and "checksum" in err
    assert not toy.cache.exists()
