import os

import pytest

from connote.data import checksum, checksums, fingerprint
from connote.errors import ConnoteError


def test_the_checksum_is_sha256(tmp_path):
    (tmp_path / "a").write_bytes(b"abc")
    expected = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # FIPS 180
    assert checksum(tmp_path / "a") == f"sha256:{expected}"


def test_a_small_file_is_known_by_its_content(tmp_path):
    for name, text in {"a": "good", "b": "good", "c": "evil"}.items():
        (tmp_path / name).write_text(text)
    assert fingerprint(tmp_path / "a") == fingerprint(tmp_path / "b") != fingerprint(tmp_path / "c")


def test_a_large_file_is_known_by_its_time(tmp_path):
    path = tmp_path / "large"
    path.write_bytes(bytes(checksums.MAX_HASHED_BYTES + 1))
    before = fingerprint(path)
    assert fingerprint(path) == before
    os.utime(path, (1, 1))
    assert fingerprint(path) != before


@pytest.mark.parametrize("identify", [fingerprint, checksum])
def test_a_folder_changes_with_its_names_and_content(tmp_path, identify):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub/a").write_text("good")
    seen = {identify(tmp_path), identify(tmp_path)}
    (tmp_path / "sub/a").write_text("better")
    seen.add(identify(tmp_path))
    (tmp_path / "sub/a").rename(tmp_path / "sub/b")
    assert len(seen | {identify(tmp_path)}) == 3


def test_a_pipe_is_not_read(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert fingerprint(pipe) != fingerprint(pipe)
    assert checksum(pipe) == "unknown"


@pytest.mark.parametrize("identify", [fingerprint, checksum])
def test_a_missing_file(tmp_path, identify):
    with pytest.raises(ConnoteError, match="absent doesn't exist"):
        identify(tmp_path / "absent")
