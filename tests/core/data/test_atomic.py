import os
import subprocess
import sys

import pytest

from connote.data import atomic_write
from connote.errors import ConnoteError


def write(path):
    with atomic_write(path) as file:
        file.write(b"new")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_text("old")
    return tmp_path / "old"


def test_an_interruption_changes_nothing(old):
    with pytest.raises(KeyboardInterrupt), atomic_write(old) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


def test_a_new_file_has_ordinary_permissions(old):
    write(new := old.with_name("n" * 250))
    assert new.stat().st_mode == old.stat().st_mode


def test_links_and_permissions_are_kept(old):
    old.chmod(0o640)
    (link := old.with_name("link")).symlink_to(old)
    write(link)
    assert link.is_symlink()
    assert (old.read_text(), old.stat().st_mode & 0o777) == ("new", 0o640)


def test_a_pipe_is_written_directly(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write(pipe)
    assert os.read(reader, 9) == b"new"
    os.close(reader)


def test_standard_output_is_appended_to(old):
    script = "from connote.data import *\nwith atomic_write('/dev/stdout') as f: f.write(b'new')"
    with old.open("ab") as output:
        subprocess.run([sys.executable, "-c", script], stdout=output, check=True)
    assert old.read_text() == "oldnew"


@pytest.mark.parametrize(("name", "reason"), [("absent/a", "doesn't exist"), (".", "directory")])
def test_a_bad_path(tmp_path, name, reason):
    with pytest.raises(ConnoteError, match=f"Can't write .*{reason}"):
        write(tmp_path / name)


def test_a_read_only_file(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # chmod wouldn't stop root.
    with pytest.raises(ConnoteError, match="read-only"):
        write(old)
