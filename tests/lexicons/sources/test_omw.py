import zipfile

import pytest

from connote import ConnoteError, language_of
from connote_lexicons.sources.omw import Omw, Wiktionary


def test_only_lemmas_of_the_stated_language_are_words(samples, contents):
    read = contents(Omw(path=samples / "omw.tab"), "tr")
    assert list(read.senses) == [
        "ótimo@pwn30:00000010-a",
        "péssimo@pwn30:00000020-a",
        "má ação@pwn30:00000030-n",
    ]
    assert set(read.languages.values()) == {"pt"}
    assert read.glosses == {("pwn30:00000010-a", "pt"): "muito bom"}
    assert read.notes == ["omw.tab: left out rows of als:lemma."]


def test_rows_padded_by_a_spreadsheet(samples, edited, contents):
    padded = Omw(path=edited("omw.tab", "\n", "\t\t\n"))
    assert vars(contents(padded)) == vars(contents(Omw(path=samples / "omw.tab")))


@pytest.mark.parametrize(
    ("lemma", "words"),
    [("جَمِيل", ["جميل"]), ("!טוֹב", ["טוב"]), ("美丽+的", ["美丽的", "美丽"]), ("C++", ["C++"])],
)
def test_lemmas_are_spelled_as_in_running_text(tmp_path, contents, lemma, words):
    path = tmp_path / "wn.tab"
    path.write_text(f"00000010-a\tlemma\t{lemma}\n00000020-a\tlemma\t\n", "utf-8")
    assert list(contents(Omw(path=path)).languages) == words


def test_a_row_without_tabs_is_refused(edited, contents):
    with pytest.raises(ConnoteError, match="line 5: expected an offset"):
        contents(Omw(path=edited("omw.tab", "\tpor:lemma\tpéssimo", " por:lemma péssimo")))


def test_published_files_are_found_by_language_in_any_project(tmp_path, monkeypatch, contents):
    with zipfile.ZipFile(tmp_path / "omw.zip", "w") as archive:
        for name, word in ("a/wn-data-ita", "bello"), ("b/wn-data-ita", "buono"):
            archive.writestr(f"{name}.tab", f"# {word}\tita\t-\tCC0\n00000010-a\tlemma\t{word}\n")
        archive.writestr("wikt/wn-wikt-ita.tab", "00000010-a\txyz:lemma\tbravo\n")
    monkeypatch.setattr("connote.data.fetch", lambda _: tmp_path / "omw.zip")
    read = contents(Omw(), "it")
    assert read.languages == {"bello": "it", "buono": "it"}
    assert next(Omw().credits(language_of("it"))) == ("bello, for Italian", "CC0", "")
    assert contents(Wiktionary(), "it").languages == {"bravo": "it"}
    with pytest.raises(ConnoteError, match="no file for Finnish"):
        contents(Omw(), "fi")
