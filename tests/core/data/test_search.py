import os
import subprocess
import sys

import attrs
import pytest

from connote.data import Resource, locate
from connote.errors import ConnoteError

OMW = Resource(
    name="OMW",
    filename="omw-1.4.zip",
    aliases=("omw-2.0.zip",),
    origin="file:///nowhere",
    checksum="md5:" + "0" * 32,
    licence="various",
)


def put(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("anything")
    return path


@pytest.mark.parametrize("name", ["omw-1.4.zip", "a/b/omw-1.4.zip.gz", "a/omw-2.0.zip"])
def test_a_users_copy_is_found_and_not_verified(tmp_path, monkeypatch, name):
    monkeypatch.setenv("CONNOTE_DATA", str(tmp_path))
    path = put(tmp_path / name)
    assert locate(OMW) == path


def test_the_order_of_the_search(tmp_path, monkeypatch):
    monkeypatch.setenv("CONNOTE_DATA", f"{tmp_path / 'z'}{os.pathsep}{tmp_path / 'a'}")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path / "nltk"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for expected, inside in [
        ("home/nltk_data/corpora/omw-1.4.zip", ""),
        ("nltk/corpora/omw-1.4", "por/data.tab"),
        ("a/omw-1.4.zip", ""),
        ("z/omw-1.4", "por/data.tab"),
        ("z/deep/down/omw-1.4.zip", ""),
        ("z/omw-1.4.zip", ""),
    ]:
        put(tmp_path / expected / inside)
        for folder in "za":
            (tmp_path / folder).mkdir(exist_ok=True)
        assert locate(OMW) == tmp_path / expected


def test_links_in_a_circle_and_empty_folders_find_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("CONNOTE_DATA", str(tmp_path))
    (tmp_path / "again").symlink_to(tmp_path)
    (tmp_path / "omw-1.4").mkdir()
    assert locate(OMW) is None


def test_a_missing_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CONNOTE_DATA", str(tmp_path / "typo"))
    with pytest.raises(ConnoteError, match=r"CONNOTE_DATA names .*typo"):
        locate(OMW)


@pytest.mark.parametrize(("field", "value"), [("filename", "../x"), ("checksum", "abc")])
def test_a_bad_declaration(field, value):
    with pytest.raises(ValueError, match=f"OMW: {field} must be"):
        attrs.evolve(OMW, **{field: value})


def test_looking_for_a_file_imports_nothing_heavy():
    script = f"import sys; from connote.data import *; locate({OMW!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "platformdirs", "requests", "ssl", "tarfile", "unearth"} & set(loaded)
