import pytest

from connote import ConnoteError, language_of
from connote_lexicons.sources.lmf import Lmf


def test_senses_and_languages(samples, contents):
    read = contents(Lmf(samples / "lmf.xml"), "tr")
    assert read.senses == {
        "ótimo@mini:1-a": (1, 7),
        "péssimo@mini:2-s": (0, 0),
        "má ação@mini:3-n": (0, 0),
        "great@mini:tiny-1-a": (0, 0),
    }
    assert read.languages == dict.fromkeys(["ótimo", "ótima", "péssimo", "má ação"], "pt") | {
        "great": "en"
    }
    assert read.pos["mini:2-s"] == "a"
    assert read.glosses == {("mini:1-a", "pt"): "muito bom", ("mini:1-a", "en"): "very good"}


def test_relations_run_one_way_and_only_real_ids_join(samples, contents):
    read = contents(Lmf(samples / "lmf.xml"))
    assert read.relations == [
        "mini:1-a same_concept ili:i1",
        "mini:1-a usage mini:4-n",
        "mini:3-n hypernym mini:4-n",
        "mini:3-n part_of mini:4-n",
        "mini:tiny-1-a same_concept ili:i1",
        "ótima form_of ótimo",
        "ótimo@mini:1-a antonym péssimo@mini:2-s",
    ]
    assert read.notes == [
        "lmf.xml: left out 1 link(s) to ids that it lacks.",
        "lmf.xml: 2 synset(s) with words have no interlingual id.",
    ]


def test_the_option_overrules_the_stated_language(samples, contents):
    read = contents(Lmf(samples / "lmf.xml", language_of("gl")))
    assert set(read.languages.values()) == {"gl"}


def test_an_extension_uses_the_concepts_of_its_base(tmp_path, contents):
    path = tmp_path / "more.xml"
    path.write_text(
        '<LexicalResource><LexiconExtension id="more" language="pt"><Extends id="mini"/>'
        '<ExternalLexicalEntry id="w1"><Sense id="x1" synset="mini-3-n"/></ExternalLexicalEntry>'
        '<LexicalEntry id="x"><Lemma writtenForm="bom"/><Sense id="x2" synset="mini-1-a"/>'
        '</LexicalEntry><ExternalSynset id="mini-1-a"/></LexiconExtension></LexicalResource>'
    )
    read = contents(Lmf(path))
    assert list(read.senses) == ["bom@mini:1-a"]
    assert "left out 1 link" in read.notes[0]


def test_senses_rank_by_their_order_and_take_the_lemmas_part_of_speech(tmp_path, contents):
    path = tmp_path / "order.xml"
    path.write_text(
        '<LexicalResource><Lexicon id="q" label="Toy" language="ca" license="https://example.org/nc">'
        '<LexicalEntry id="w"><Lemma writtenForm="viu" partOfSpeech="a"/>'
        '<Sense id="s1" synset="q-9"/><Sense id="s2" synset="q-1"/></LexicalEntry>'
        '<Synset id="q-1" ili="i1"/><Synset id="q-9" ili="i2"/></Lexicon></LexicalResource>'
    )
    read = contents(Lmf(path))
    assert read.senses == {"viu@q:9": (0, 0), "viu@q:1": (1, 0)}
    assert read.pos["q:1"] == "a"
    assert read.notes == ["Toy has the licence: https://example.org/nc"]


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("ca-valencia", "ca"),
        ("be-tarask", "be"),
        ("de-CH-1901", "de"),
        ("en-US-u-ca-gregory", "en"),
        ("zh-cmn-Hans-CN", "zh"),
        ("zh-yue", "yue"),
        ("zh-min-nan", "nan"),
        ("ar-arz", "arz"),
        ("no-nyn", "nn"),
        ("qaa-Latn-x-north", "qaa"),
    ],
)
def test_the_language_is_a_bcp_47_tag(edited, contents, tag, code):
    read = contents(Lmf(edited("lmf.xml", '"por"', f'"{tag}"')), "qaa")
    assert read.languages["ótimo"] == code


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (' writtenForm="péssimo"', "", "'w2' has no Lemma's writtenForm"),
        (' synset="mini-3-n"', "", "entry 'w3' has no synset"),
        ("</Lexicon>", "", "not well-formed XML.*line"),
        ("LexicalEntry", "Entry", "has no words in the format 'lmf'"),
    ],
)
def test_refusals(edited, contents, old, new, message):
    with pytest.raises(ConnoteError, match=message):
        contents(Lmf(edited("lmf.xml", old, new)))
