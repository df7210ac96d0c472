"""Every format is recognised, however its file is saved."""

import bz2
import gzip
import lzma
import unicodedata

import pytest

from connote import ConnoteError, language_of, testing
from connote.building.recipe import source_for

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


@pytest.mark.parametrize("content", ["good\nbad\n", '{"text": "good"}\n', "<html></html>"])
def test_other_files_are_claimed_by_none(tmp_path, content):
    (tmp_path / "file").write_text(content)
    with pytest.raises(ConnoteError, match=r"format of .* lmf, mythes"):
        source_for(tmp_path / "file")
