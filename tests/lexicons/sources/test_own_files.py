"""`--lexicon FILE`, from the command line to the lexicon."""

import pytest

import connote


@pytest.fixture
def english(tmp_path, monkeypatch):
    """Two concepts of WordNet 3.1, and their map, in place of the published files."""
    synset = "<SYNSET><ID>ENG31-0000000{}-a</ID><LITERAL>{}</LITERAL><POS>a</POS></SYNSET>"
    (tmp_path / "english_wordnet_version_31.xml").write_text(
        f"<SYNSETS>{synset.format(1, 'good')}{synset.format(2, 'bad')}</SYNSETS>"
    )
    (tmp_path / "map.tab").write_text("i1\t00000001-a\ni2\t00000002-a\n")
    (tmp_path / "english.csv").write_text("word,label,language\ngood,1,en\nbad,-1,en\n")
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(
        "connote.data.fetch", lambda it: tmp_path / ("map.tab" if "ili" in it.filename else "")
    )
    monkeypatch.chdir(tmp_path)


LMF = """<LexicalResource><Lexicon id="q" language="qaa">
<LexicalEntry id="a"><Lemma writtenForm="lumi"/><Sense id="a1" synset="q-1"/></LexicalEntry>
<LexicalEntry id="b"><Lemma writtenForm="grok"/><Sense id="b1" synset="q-2"/></LexicalEntry>
<Synset id="q-1" ili="i1"/><Synset id="q-2" ili="i2"/></Lexicon></LexicalResource>"""
WIKTEXTRACT = """{"word": "lumi", "lang_code": "qaa", "senses": [{"glosses": ["good"]}]}
{"word": "bad", "lang_code": "en", "translations": [{"lang_code": "qaa", "word": "grok"}]}"""


@pytest.mark.usefixtures("english")
@pytest.mark.parametrize(
    ("content", "seeds"),
    [
        (LMF, "english.csv"),
        (WIKTEXTRACT, "english.csv"),
        ("UTF-8\nlumi|1\n-|sola\ngrok|1\n-|murk\n", "own.csv"),
    ],
    ids=["interlingual id", "translation", "own seeds"],
)
def test_a_language_that_connote_never_heard_of(connote_command, tmp_path, content, seeds):
    (tmp_path / "file").write_text(content)
    (tmp_path / "own.csv").write_text("sola,1\nmurk,-1\n")
    built = connote_command("build", "qaa", "--lexicon", "file", "--seeds", seeds)
    rows = [line.split("\t") for line in built.out.splitlines()[1:]]
    score = {word: float(score) for word, _, score, *_ in rows}
    assert score["lumi"] > 0 > score["grok"]


@pytest.mark.real_data
@pytest.mark.parametrize(
    ("code", "file", "size", "positive", "negative"),
    [
        ("abz", "formats/wn-lmf/abwn.xml.gz", 1_400, "munang", "mielang"),  # kiss, fear
        ("ckb", "formats/wn-lmf/ckbwn.xml.gz", 3_400, "ئاشتی", "مەرگ"),  # peace, death
        ("pt", "pt/own-pt/own-pt.lmf.gz", 45_000, "felicidade", "tristeza"),
    ],
)
def test_a_wordnet_and_english_seeds_alone(real_file, code, file, size, positive, negative):
    english_alone = {"lexicons": ["kenet-english"]}
    lexicon = connote.build(code, lexicons=[real_file(file)], settings=english_alone)
    assert sum(entry.score is not None for entry in lexicon.values()) > size
    assert (lexicon[positive].polarity, lexicon[negative].polarity) == ("positive", "negative")


@pytest.mark.real_data
def test_the_spanish_thesaurus_adds_words(real_file):
    before = connote.build("es")
    after = connote.build("es", lexicons=[real_file("formats/mythes/th_es_ES_v2.dat.gz")])
    assert sum(after[word].score is not None for word in after.keys() - before.keys()) > 5_000
