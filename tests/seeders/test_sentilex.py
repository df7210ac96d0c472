from collections import Counter

import pytest

from connote import ConnoteError, language_of
from connote_seeders.sentilex import Sentilex

FIRST_VERSION = """\
ótimo.PoS=Adj;GN=ms;TG=HUM;POL=1;ANOT=MAN
ótimo.PoS=Adj;GN=ms;TG=HUM;POL=0;ANOT=JALC
torto.PoS=Adj;GN=ms;TG=HUM;POL=-1;ANOT=JALC
alto. POS=Adj; POL=0; TG=HUM; ANOT=MAN
"""


def labels(path=None, **options):
    seeds = Sentilex(path, **options).seeds(None, language_of("pt"))
    return [(seed.word, seed.pos, seed.value) for seed in seeds]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "sentilex.txt").write_bytes(text.encode(encoding))
        return tmp_path / "sentilex.txt"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_only_manual_entries_count_by_default(saved, encoding):
    path = saved(FIRST_VERSION.replace("\n", "\r\n"), encoding)
    assert labels(path) == [("ótimo", "a", 1), ("alto", "a", 0)]


def test_among_all_entries_a_manual_one_wins(saved):
    found = labels(saved(FIRST_VERSION), entries="all")
    assert sorted(found) == [("alto", "a", 0), ("torto", "a", -1), ("ótimo", "a", 1)]


def test_the_second_version_gives_the_subjects_polarity_and_skips_strays(saved, caplog):
    path = saved(
        "vencer.PoS=V;TG=HUM:N0:N1;POL:N0=1;POL:N1=-1;ANOT=MAN\n"
        "ser obra de.PoS=IDIOM;TG=HUM:N1;POL:N1=-1;ANOT=MAN;REV=POL\n"
        "audaz.PoS=Adj;TG=HUM:N0;POL:N0=7;ANOT=MAN"
    )
    assert labels(path) == [("vencer", "v", 1), ("ser obra de", "", -1)]
    assert "line 3" in caplog.text


def test_an_inflected_form_of_two_polarities_is_left_out(saved):
    path = saved(
        "belas,belo.PoS=Adj;FLEX=fp;TG=HUM:N0;POL:N0=1;ANOT=MAN;REV:POL\n"
        "bateu,bater.PoS=V;Flex=J:3s;TG=HUM:N0;POL:N0=1;ANOT=MAN\n"
        "bateu,bater-se.PoS=V;Flex=J:3s;TG=HUM:N0;POL:N0=-1;ANOT=MAN\n"
    )
    assert labels(path) == [("belas", "a", 1)]


def test_another_format_is_refused_by_its_line(saved):
    with pytest.raises(ConnoteError, match="line 5: expected an entry"):
        labels(saved(FIRST_VERSION + "bom\tpositive\n"))


@pytest.mark.real_data
def test_pt01_has_the_manual_entries_that_its_authors_count():
    assert Counter(value for _, _, value in labels()) == {-1: 1982, 0: 912, 1: 691}
    assert len(labels(entries="all")) == 6321 - 17  # 17 lemmas stand twice


@pytest.mark.real_data
def test_pt02_has_its_manual_entries_less_four_strays(real_file):
    assert len(labels(real_file("pt/sentilex/SentiLex-lem-PT02.txt.gz"))) == 5473 - 4


@pytest.mark.real_data
@pytest.mark.parametrize("version", ["PT01", "PT02"])
def test_the_inflected_files_give_their_forms(real_file, version):
    assert ("bonitas", "a", 1) in labels(real_file(f"pt/sentilex/SentiLex-flex-{version}.txt.gz"))
