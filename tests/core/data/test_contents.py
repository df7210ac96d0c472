import bz2
import gzip
import io
import lzma
import os
import random
import tarfile
import zipfile

import pytest

from connote import limits
from connote.data import members, open_binary, read_bytes
from connote.errors import ConnoteError

TEXT = random.Random(0).randbytes(100_000).hex("\n", 20).encode()
FILES = {"net/a/LICENSE": b"a", "net/b/LICENSE": b"b", "net/data.noun": TEXT, "net/empty": b""}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


PACKED = {
    "gz": gzip.compress(TEXT),
    "xz": lzma.compress(TEXT),
    "bz2": bz2.compress(TEXT),
    "zip": zipped({"words": TEXT, "__MACOSX/._words": b"litter"}),
    "zip.gz": gzip.compress(zipped({"words": TEXT})),
    "gz.zip": zipped({"words.gz": gzip.compress(TEXT)}),
    "tar.gz": tarred({"words": TEXT}),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "input"


@pytest.fixture(params=[zipped, tarred, None])
def archive(request, path):
    if request.param:
        path.write_bytes(request.param(FILES))
        return path
    for name, content in FILES.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
    return path


@pytest.mark.parametrize("content", [b"", b"BZh9 is a word", TEXT], ids=len)
def test_a_plain_file(path, content):
    path.write_bytes(content)
    assert read_bytes(path) == content


@pytest.mark.parametrize("kind", PACKED)
def test_packing_is_known_by_content(path, kind):
    path.write_bytes(PACKED[kind])
    assert read_bytes(path) == TEXT
    with open_binary(path) as stream:
        assert list(stream) == TEXT.splitlines(keepends=True)


def test_members(archive):
    assert members(archive) == sorted(FILES)
    assert {name: read_bytes(archive, name) for name in FILES} == FILES
    assert read_bytes(archive, "data.noun") == TEXT
    assert read_bytes(archive, "b/LICENSE") == b"b"


@pytest.mark.parametrize(
    ("member", "message"),
    [("a.noun", "no file named a.noun"), ("LICENSE", "2 files named LICENSE"), (None, "4 files")],
)
def test_a_member_must_be_one_file(archive, member, message):
    with pytest.raises(ConnoteError, match=f"input holds {message}"):
        read_bytes(archive, member)


def test_an_unpacked_folder_answers_to_the_zips_paths(path):
    path.mkdir()
    (path / "data.noun.gz").write_bytes(PACKED["gz"])
    assert read_bytes(path, "input/data.noun") == TEXT


def test_a_large_archive_that_changes_is_read_anew(path):
    for size in (2_000_000, 3_000_000):
        content = random.Random(size).randbytes(size)
        path.write_bytes(zipped({"noise": content}))
        assert read_bytes(path, "noise") == read_bytes(path, "noise") == content


def test_a_pipe():
    reader, writer = os.pipe()
    os.write(writer, gzip.compress(b"good\n"))
    os.close(writer)
    assert read_bytes(f"/dev/fd/{reader}") == b"good\n"
    os.close(reader)


def test_a_missing_file_and_a_file_that_is_no_archive(path):
    with pytest.raises(ConnoteError, match="input doesn't exist"):
        read_bytes(path)
    path.write_bytes(TEXT)
    with pytest.raises(ConnoteError, match="input is not a zip"):
        read_bytes(path, "data.noun")


@pytest.mark.parametrize("kind", PACKED)
@pytest.mark.parametrize("cut", [True, False])
def test_damage_names_the_file(path, kind, cut):
    packed = PACKED[kind]
    for place in (len(packed) // 10, len(packed) * 9 // 10):
        path.write_bytes(packed[:place] + (b"" if cut else bytes(9) + packed[place + 9 :]))
        with pytest.raises(ConnoteError, match="input is damaged"), open_binary(path) as stream:
            list(stream)


def test_the_callers_own_errors_pass_through(path):
    path.write_bytes(TEXT)
    with pytest.raises(KeyError), open_binary(path):
        raise KeyError


@pytest.mark.parametrize("kind", PACKED)
def test_limits(path, kind, monkeypatch):
    path.write_bytes(PACKED[kind])
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 150_000)
    with pytest.raises(ConnoteError, match="more than 150,000 bytes"):
        read_bytes(path)
    with open_binary(path) as stream:
        assert b"".join(stream) == TEXT
    monkeypatch.setattr(limits, "MAX_STREAM_BYTES", 160_000)
    with pytest.raises(ConnoteError, match="more than 160,000"), open_binary(path) as stream:
        list(stream)
