import csv
import re

import attrs
import pytest

from connote import ConnoteError, Pipeline, Polarity, Seed, language_of, read_recipe
from connote_seeders.command import listed_seeds
from connote_seeders.file import File
from connote_seeders.seed_table import seed_table

SYNSETS = {"en": ["good", "bad", "nice wrong", ""], "tr": ["iyi", "kötü -siz", "fena", "iyi hoş"]}


@pytest.fixture
def recipe(tmp_path):
    for language, synsets in SYNSETS.items():
        xml = "".join(
            f"<SYNSET><ID>{id}</ID><POS>a</POS><SYNONYM>"
            + "".join(f"<LITERAL>{word}</LITERAL>" for word in words.split())
            + "</SYNONYM></SYNSET>"
            for id, words in enumerate(synsets)
        )
        (tmp_path / f"{language}.xml").write_text(f"<SYNSETS>{xml}</SYNSETS>", "utf-8")
    path = tmp_path / "recipe.toml"
    path.write_text("""
        language = "tr"
        lexicons = [
            { name = "visdic", path = "tr.xml" },
            { name = "visdic", path = "en.xml", language = "en" },
        ]
        mapper = { name = "word-pairs", languages = ["tr"] }
        seeds = { name = "projection", seeds = "paradigm" }
        scorer = "hitting-time"
    """)
    return path


def test_the_table_names_origins_and_marks_conflicts(connote_command, recipe):
    status, out, err = connote_command("seeds", recipe)
    assert status == 0
    assert out.replace("\t", "|").splitlines() == [
        "word|polarity|score|language|pos|concept|weight|note",
        "-siz|negative|-1|tr|a||1|negative: bad",
        "fena|ambiguous|0|tr|a||1|both classes; positive: nice; negative: wrong",
        "iyi|positive|1|tr|a||1|positive: good",
        "kötü|negative|-1|tr|a||1|negative: bad",
    ]
    assert "1 positive, 2 negative, 1 ambiguous" in err


@pytest.mark.parametrize("name", ["seeds.tsv", "seeds.csv"])
def test_the_unedited_file_builds_the_same_lexicon(connote_command, recipe, name):
    path = recipe.with_name(name)
    connote_command("seeds", recipe, "-o", path)
    built = connote_command("build", recipe, "--details").out
    assert "hoş\tpositive" in built
    again = connote_command("build", recipe, "--details", "--seeds", path).out
    settings = re.compile(r"\{ rows = .*\}")  # which name the seeds
    assert settings.sub("", again) == settings.sub("", built)


def test_settling_a_conflict_takes_one_cell(connote_command, recipe):
    path = recipe.with_name("seeds.tsv")
    table = connote_command("seeds", recipe).out
    path.write_text(table.replace("ambiguous", "negative"), "utf-8")
    assert "fena\tunknown" in connote_command("build", recipe).out
    assert "fena\tnegative\t-1\t" in connote_command("build", recipe, "--seeds", path).out


def test_corrections_and_missing_words_are_listed(recipe):
    path = recipe.with_name("mine.tsv")
    path.write_text("fena\tnegative\nyok\tnegative\n")
    listed = listed_seeds(Pipeline(read_recipe(recipe, corrections=path)))
    assert [(it.word, it.polarity, it.note) for it in listed if it.word in ("fena", "yok")] == [
        ("fena", "negative", ""),
        ("yok", "negative", "not in the graph"),
    ]


@pytest.mark.parametrize("suffix", [".tsv", ".csv"])
def test_any_seeds_read_back_exactly(tmp_path, suffix):
    seeds = [
        Seed("=1+1", 1 / 3, "tr", note='=say "no",\n\tthanks'),
        Seed('"quoted"', -1e-7, "en", pos="n", weight=0.1 + 0.2),
        Seed("NA", 0.3, "en", polarity=Polarity.NEUTRAL, concept="pwn30:00000001-a"),
        Seed("twice", 1, "abz"),
        Seed("twice", 1, "abz"),
        Seed("twice", -0.5, "abz"),
        Seed("dull", -0.4, "en", opinion=0.9, firm=True, confidence=0.8),
        Seed("murder", -0.9, "en", opinion=0),
    ]
    path = tmp_path / f"seeds{suffix}"
    path.write_bytes(seed_table(seeds, spreadsheet=suffix == ".csv").encode())
    read = File(path).seeds(None, language_of("tr"))
    assert list(read) == [attrs.evolve(seed, note="") for seed in seeds]


@pytest.mark.parametrize("cells", ["1.5,", "much,", ",perhaps"])
def test_a_bad_opinion_or_firmness_is_named(save, cells):
    path = save("seeds.csv", f"word,score,weight,opinion,firm\ndull,-1,1,{cells}\n")
    with pytest.raises(ConnoteError, match="line 2"):
        list(File(path).seeds(None, language_of("en")))


def test_a_spreadsheet_gets_no_formula():
    table = seed_table([Seed("=1+1", -1, "en", note="@note")], spreadsheet=True)
    row = list(csv.reader(table.splitlines()))[1]
    assert (row[0], row[2], row[-1]) == ("'=1+1", "-1", "'@note")


def test_a_format_that_it_cannot_write_is_refused(connote_command, recipe):
    path = recipe.with_name("seeds.xlsx")
    status, _, err = connote_command("seeds", recipe, "-o", path)
    assert (status, path.exists()) == (2, False)
    assert ".csv" in err


@pytest.mark.real_data
def test_the_default_seeds_read_back(tmp_path):
    pipeline, path = Pipeline(read_recipe("en")), tmp_path / "seeds.tsv"
    path.write_text(seed_table(listed_seeds(pipeline)), "utf-8")
    read = File(path).seeds(pipeline.graph, pipeline.recipe.language)
    assert list(read) == [attrs.evolve(seed, note="") for seed in pipeline.seeds]
