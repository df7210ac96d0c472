import os

import pytest

from connote.data import search


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache, on a machine with no data, no proxy and no pip settings."""
    for name in list(os.environ):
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
