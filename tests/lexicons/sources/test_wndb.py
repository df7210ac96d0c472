import shutil

import pytest

from connote import ConnoteError
from connote_lexicons.sources.wndb import Wndb


def test_lemmas_ranks_and_counts(samples, contents):
    read = contents(Wndb(samples / "wndb"))
    assert read.senses["fine@pwn30:00000030-a"] == (0, 12)
    assert read.senses["fine@pwn30:00000010-a"] == (1, 0)
    assert read.senses["all right@pwn30:00000010-a"] == (-1, 0)
    assert read.glosses["pwn30:00000010-a", "en"] == "as it should be"
    assert set(read.languages.values()) == {"en"}


def test_pointers_are_hexadecimal_and_satellites_are_adjectives(samples, contents):
    assert contents(Wndb(samples / "wndb")).relations == [
        "Dandy@pwn30:00000030-a derivation amiss@pwn30:00000020-a",
        "all right@pwn30:00000010-a antonym amiss@pwn30:00000020-a",
        "amiss@pwn30:00000020-a antonym all right@pwn30:00000010-a",
        "pwn30:00000010-a similar_to pwn30:00000030-a",
    ]


def test_a_zip_reads_as_its_folder(samples, contents, tmp_path):
    archive = tmp_path / shutil.make_archive(tmp_path / "wn", "zip", samples, "wndb")
    assert Wndb.claims(archive, b"")
    assert vars(contents(Wndb(archive))) == vars(contents(Wndb(samples / "wndb")))


def test_another_wordnet_has_the_language_of_the_recipe_and_its_own_offsets(edited, contents):
    read = contents(Wndb(edited("wndb/data.adj", "WordNet 3.0", "ours").parent), "tr")
    assert set(read.languages.values()) == {"tr"}
    assert not any(id.startswith("pwn") for id in read.pos)


def test_debians_shifted_offsets_are_refused(tmp_path, contents):
    def save(last):
        lines = (f"{offset:08} 00 a 01 w 0 000 |\n" for offset in (*range(18_155), last))
        (tmp_path / "data.adj").write_text("  1 WordNet 3.0 Copyright\n" + "".join(lines))
        return Wndb(tmp_path)

    assert len(contents(save(3_155_306)).senses) == 18_156
    with pytest.raises(ConnoteError, match="offsets are shifted"):
        contents(save(3_155_307))


def test_refusals(edited, contents, tmp_path):
    with pytest.raises(ConnoteError, match=r"holds no file named data\.noun"):
        contents(Wndb(tmp_path))
    with pytest.raises(ConnoteError, match=r"data\.adj in .*, line 3: expected a synset"):
        contents(Wndb(edited("wndb/data.adj", "01 amiss", "02 amiss").parent))
