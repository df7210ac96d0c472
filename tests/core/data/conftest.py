import os

import pytest

from connote.data import search


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """An empty cache, on a machine with no data, no proxy and no pip settings."""
    for name in list(os.environ):
        if name.startswith(("PIP_", "CONNOTE_", "NLTK_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path / "cache"))
    nltk_folders = search._nltk_folders
    monkeypatch.setattr(
        search, "_nltk_folders", lambda: [f for f in nltk_folders() if f.is_relative_to(tmp_path)]
    )
    return tmp_path / "cache"
