import os
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import pytest

from connote.cli import main
from connote.data import search

pytest_plugins = ["toy_language", "workbooks"]  # in fixtures/


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def pytest_collection_modifyitems(items):
    if not os.environ.get("CONNOTE_DATA"):
        for item in items:
            if item.get_closest_marker("real_data"):
                item.add_marker(pytest.mark.skip(reason="CONNOTE_DATA names no folder of data"))


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Keep out of the user's cache. CONNOTE_TEST_CACHE names one that outlasts the run."""
    folder = os.environ.get("CONNOTE_TEST_CACHE") or tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONNOTE_CACHE", str(folder))
        yield


@pytest.fixture(scope="session", autouse=True)
def _own_state(tmp_path_factory):
    """Keep out of the user's record of outputs, in fixtures of any scope too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONNOTE_STATE", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(autouse=True)
def _nothing_written_yet(_own_state, monkeypatch):
    """Outputs are known by their bytes, which many tests share."""
    monkeypatch.setenv("CONNOTE_STATE", str(Path(os.environ["CONNOTE_STATE"], uuid4().hex)))


@pytest.fixture
def connote_command(capsys):
    """Run the command line in this process."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def real_file():
    """Find a file or folder under CONNOTE_DATA by its path there, or skip the test."""

    def find(name):
        for folder in filter(None, os.environ.get("CONNOTE_DATA", "").split(os.pathsep)):
            if (path := Path(folder, name)).exists():
                return path.absolute()
        pytest.skip(f"{name} is not under CONNOTE_DATA")

    return find


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """An empty cache, on a machine with no data, no proxy and no pip settings."""
    for name in set(os.environ) - {"CONNOTE_STATE"}:
        settings = ("PIP_", "UV_", "SSL_", "CONNOTE_", "NLTK_")
        if name.startswith(settings) or name.upper().endswith(("_PROXY", "_CA_BUNDLE")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_RETRIES", "1")  # The first retry has no pause before it.
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path / "cache"))
    nltk_folders = search._nltk_folders
    monkeypatch.setattr(
        search, "_nltk_folders", lambda: [f for f in nltk_folders() if f.is_relative_to(tmp_path)]
    )
    return tmp_path / "cache"
