"""What holds for every format: it is recognised however it is saved, and damage is survived."""

import bz2
import gzip
import lzma
import shutil
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import ConnoteError, language_of, testing
from connote.recipe import source_for
from connote_lexicons.readers.ili import Ili
from connote_lexicons.readers.wndb import Wndb

FILES = ["lmf.xml", "mythes.dat", "omw.tab", "visdic.xml", "wiktextract.jsonl"]
WAYS = {
    "gzip": lambda text: gzip.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}
NOISE = [
    b"",
    b"\0",
    b"\xff",
    b"-1",
    b"9" * 30,
    b"null",
    *(bytes([it]) for it in b'\n\t |"<>&{}[]()'),
]

quick = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize("name", [*FILES, "wndb"])
def test_each_sample_is_claimed_by_its_source_which_passes_the_checks(samples, name):
    source = source_for(samples / name)
    assert source.name == name.partition(".")[0]
    testing.check_source(source, language_of("pt"))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", FILES)
def test_ways_of_saving(samples, tmp_path, contents, name, way):
    (tmp_path / "file").write_bytes(WAYS[way]((samples / name).read_text("utf-8")))
    saved, clean = contents(source_for(tmp_path / "file")), contents(source_for(samples / name))
    assert (saved.senses, saved.relations) == (clean.senses, clean.relations)


@pytest.mark.parametrize("content", ["", "good\nbad\n", '{"text": "good"}\n', "<html></html>"])
def test_other_files_are_claimed_by_none(tmp_path, content):
    (tmp_path / "file").write_text(content)
    with pytest.raises(ConnoteError, match=r"format of .* lmf, mythes"):
        source_for(tmp_path / "file")


@st.composite
def damaged(draw, content):
    """The content cut short, with its lines shuffled, or with stretches overwritten."""
    place = st.integers(0, len(content))
    how = draw(st.sampled_from(["truncated", "shuffled", "garbled", "garbled"]))
    if how == "truncated":
        return content[: draw(place)]
    if how == "shuffled":
        return b"".join(draw(st.permutations(content.splitlines(keepends=True))))
    for start in draw(st.lists(place, min_size=1, max_size=3)):
        end = start + draw(st.integers(0, 12))
        content = content[:start] + draw(st.sampled_from(NOISE)) + content[end:]
    return content


def is_read_or_refused_by_name(source, path):
    try:
        words = source.read(language_of("pt")).words.spelling
    except ConnoteError as error:
        return path.name in str(error)
    return all(word.strip() and "\t" not in word and "\n" not in word for word in words)


@pytest.fixture(scope="module")
def copies(samples, tmp_path_factory):
    return shutil.copytree(samples, tmp_path_factory.mktemp("damaged") / "samples")


@pytest.mark.parametrize("name", FILES)
@quick
@given(data=st.data())
def test_damaged_files(samples, copies, name, data):
    path = copies / name
    path.write_bytes(data.draw(damaged((samples / name).read_bytes())))
    source = source_for(samples / name)
    assert source.claims(path, path.read_bytes()) in (True, False)
    assert is_read_or_refused_by_name(type(source)(path=path), path)


@quick
@given(data=st.data(), name=st.sampled_from(["data.adj", "index.adj", "index.sense"]))
def test_a_damaged_database(samples, copies, data, name):
    folder = shutil.copytree(samples / "wndb", copies / "wndb", dirs_exist_ok=True)
    (folder / name).write_bytes(data.draw(damaged((folder / name).read_bytes())))
    assert is_read_or_refused_by_name(Wndb(folder), folder)


@quick
@given(content=damaged(b"i1\t00000010-s\ni2\t00000020-b\t0.5\ni3\t00000030-n\n"))
def test_a_damaged_interlingual_map(copies, content):
    (path := copies / "map.tab").write_bytes(content)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("connote.data.fetch", lambda _: path)
        assert is_read_or_refused_by_name(Ili(), path)
