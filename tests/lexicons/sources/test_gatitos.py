import hashlib

import pytest

from connote import ConnoteError, data, language_of
from connote_lexicons.sources.gatitos import FILES, Gatitos

ROWS = [line.split("\t") for line in FILES.read_text("utf-8").splitlines()[1:]]


def test_each_of_its_languages_has_it_in_the_default_recipe():
    assert len(ROWS) == 170
    assert all("gatitos" in language_of(code).recipe["lexicons"] for code, _, _ in ROWS)


def test_a_language_in_two_scripts_reads_and_credits_both_files():
    resources = Gatitos().resources(language_of("bjn"))
    assert {it.filename for it in resources} == {"en_bjn.tsv", "en_bjn-Arab.tsv"}
    assert {it.licence for it in resources} == {"CC BY 4.0"}


def test_lines_become_translations(tmp_path, monkeypatch, contents):
    (path := tmp_path / "en_ace.tsv").write_text("good\tgeut; got\nwater\tie\n", "utf-8")
    monkeypatch.setattr("connote.data.fetch", lambda _: path)
    assert contents(Gatitos(), "ace").relations == [
        "geut translation good",
        "got translation good",
        "ie translation water",
    ]


def test_a_language_that_it_lacks():
    with pytest.raises(ConnoteError, match="no file for German"):
        Gatitos().read(language_of("de"))


@pytest.mark.real_data
def test_the_checksums_are_the_published_files(real_file):
    for _, tag, checksum in ROWS:
        content = data.read_bytes(real_file(f"gatitos/en_{tag}.tsv.gz"))
        assert hashlib.sha256(content).hexdigest() == checksum
