import zipfile

import pytest

from connote import ConnoteError, data, language_of
from connote_lexicons.sources.aberto import DicionarioAberto
from connote_lexicons.sources.aberto.definitions import relations_in
from connote_lexicons.sources.aberto.spelling import modernised

ENTRIES = """\
* *Bello*,^2 (_bé_)
_adj._
Lindo, formoso: _dia bello, claro_.
_Fig._
Que não é feio; nobre.
*
Que agrada, encanta.
_De bello_, depressa; logo.
* _M._
O mesmo _ou_ melhor que _belleza_^1. Cf. Fulano; Sicrano.
(Lat.)

*Bem...*,
_pref._
Bom.

*Bom*,
_m._ e _adj._
Bondoso, (falando-se de gente).
O mesmo que _boa pessoa_.
"""


def test_definitions_that_are_words_give_relations():
    assert list(relations_in(ENTRIES.splitlines())) == [
        ("belo", "synonym", "lindo", "a"),
        ("belo", "synonym", "formoso", "a"),
        ("belo", "antonym", "feio", "a"),
        ("belo", "synonym", "nobre", "a"),
        ("belo", "synonym", "beleza", "n"),
        ("bom", "synonym", "bondoso", ""),
    ]


@pytest.mark.parametrize(
    "pair",
    [
        "pharmácia:farmácia",
        "theatro:teatro",
        "chrónica:crónica",
        "sýllaba:sílaba",
        "accusar:acusar",
        "deshonesto:desonesto",
        "prohibir:proibir",
        "sciência:ciência",
        "animaes:animais",
        "pessôa:pessoa",
        "dôr:dor",
        "fácilmente:facilmente",
        "tranqüillo:tranquilo",
    ],
)
def test_old_spellings_become_todays(pair):
    old, new = pair.split(":")
    assert modernised(old) == new


def test_todays_spellings_stay():
    words = "terra massa chave ninho faccioso ficção pôr português légua herói sério anti-herói avô"
    assert list(map(modernised, words.split())) == words.split()


@pytest.mark.parametrize("given", [False, True])
def test_the_letters_are_read_and_not_the_appendices(tmp_path, monkeypatch, given):
    with zipfile.ZipFile(path := tmp_path / "txts.zip", "w") as archive:
        archive.writestr("txts/B.txt", "*Bello*,\n_adj._\nLindo.\n\n*Belo*,\n_adj._\nLindo.")
        archive.writestr("txts/M.txt", "*Mau*,\r\n_adj._\r\nRuim.\r\n")
        archive.writestr("txts/Geo.txt", "*Lisboa*,\nOlisipo.\n")
    monkeypatch.setattr(data, "fetch", lambda _: None if given else path)
    network = DicionarioAberto(path if given else None).read(language_of("en"))
    assert list(network.vocabulary("pt")) == ["belo", "lindo", "mau", "ruim"]
    assert len(network.relations.name) == 2


def test_another_archive_of_that_name_is_refused(tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("Nothing of use.")
    monkeypatch.setattr(data, "fetch", lambda _: tmp_path)
    with pytest.raises(ConnoteError, match="is not Dicionário Aberto"):
        DicionarioAberto().read(language_of("pt"))
