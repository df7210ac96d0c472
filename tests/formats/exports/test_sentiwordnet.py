import nltk
import pytest
from nltk.corpus.reader import SentiWordNetCorpusReader, WordNetCorpusReader

from connote import ConnoteError

WORDNET = """\
00000001-s\tlemma\tbueno
00000001-s\tlemma\tmuy_bien
00000001-s\tdef\tagradable
00000002-a\tlemma\tmalo
00000002-a\tlemma\t#pésimo
00000002-n\tlemma\tmalo
00000003-n\tlemma\tisla
"""
RECIPE = """\
language = "es"
lexicons = [{ name = "omw", path = "wordnet.tab" }]
seeds = { name = "file", path = "seeds.tsv" }
refiners = []
"""


@pytest.fixture
def read(tmp_path, monkeypatch):
    """The scores that NLTK's reader holds for a file, by part of speech and offset."""
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    return lambda name: SentiWordNetCorpusReader(str(tmp_path), [name])._db


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wordnet.tab").write_text(WORDNET, "utf-8")
    (tmp_path / "seeds.tsv").write_text("bueno\tpositive\nmalo\tnegative\n")
    (tmp_path / "recipe.toml").write_text(RECIPE)
    return "recipe.toml"


def test_nltk_gets_the_scores_of_the_senses(connote_command, recipe, read, tmp_path):
    assert connote_command("build", recipe, "-o", "out.swn").status == 0
    rows = [
        it.split("\t") for it in connote_command("build", recipe, "--by=sense").out.splitlines()
    ]
    score = {row[6]: float(row[2]) for row in rows[1:] if row[2]}
    assert score["pwn30:00000001-a"] > 0 > score["pwn30:00000002-a"]
    assert read("out.swn") == {
        ("a", 1): (score["pwn30:00000001-a"], 0),
        ("a", 2): (0, -score["pwn30:00000002-a"]),
        ("n", 2): (0, -score["pwn30:00000002-n"]),
    }
    assert "\tbueno#1 muy_bien#1\tagradable\n" in (tmp_path / "out.swn").read_text("utf-8")


def test_a_correction_holds_for_its_synset(connote_command, recipe, read, tmp_path):
    (tmp_path / "fixes.tsv").write_text("muy bien\t-0.5\n")
    connote_command("build", recipe, "--corrections", "fixes.tsv", "-o", "out.swn")
    assert read("out.swn")["a", 1] == (0, 0.5)


def test_a_dictionary_without_synsets_is_refused(connote_command, recipe, tmp_path):
    (tmp_path / "wordnet.tab").write_text("bueno ANT malo\n")
    (tmp_path / recipe).write_text(RECIPE.replace("omw", "triples"))
    status, _, err = connote_command("build", recipe, "-o", "out.swn")
    assert (status, (tmp_path / "out.swn").exists()) == (2, False)
    assert "no scored sense is linked" in err


def test_a_lexicon_alone_says_what_to_use(saved):
    with pytest.raises(ConnoteError, match="connote build --format sentiwordnet"):
        saved({"good": 1}, "out.swn")


@pytest.mark.real_data
def test_turkish_senses_land_on_the_synsets_of_wordnet_30(
    connote_command, real_file, read, tmp_path
):
    (tmp_path / "words.txt").write_text("mutlu\nçirkin\n", "utf-8")
    connote_command("build", "tr", "--words", tmp_path / "words.txt", "-o", tmp_path / "out.swn")
    archive = real_file("nltk_data/corpora/wordnet.zip")
    nltk.data.path.append(str(archive.parents[1]))
    wordnet = WordNetCorpusReader(nltk.data.ZipFilePathPointer(str(archive), "wordnet/"), None)
    leaning = {
        wordnet.synset_from_pos_and_offset(*key).name(): positive - negative
        for key, (positive, negative) in read("out.swn").items()
    }
    assert leaning["happy.a.01"] > 0 > leaning["ugly.a.01"]
