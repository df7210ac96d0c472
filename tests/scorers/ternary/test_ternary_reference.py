"""Against the outputs of the authors' own program, version 0.6.0."""

import csv
import re

import pytest

from connote import data

pytestmark = pytest.mark.real_data

PAPEL = "pt/papel/papel-2.0-relacoes_final_SINONIMIA-utf8.txt.gz"
LATIN_1_PAPEL = "pt/papel/example02-graph-of-synonymou-portuguese.txt.gz"
PUBLISHED = "pt/reference/published/v0.6.0"
RUNS = [f"clear-{n:02}" for n in range(1, 21)] + [f"random-{n:02}" for n in range(1, 11)]
LABELS = {"+": "positive", "-": "negative", "0": "neutral", "A": "ambiguous", "U": "unknown"}
COLUMNS = ("polarity", "negative_votes", "neutral_votes", "positive_votes", "iteration")


@pytest.fixture
def build(connote_command, tmp_path):
    def build(triples, seeds, *options, language="pt"):
        recipe = tmp_path / "recipe.toml"
        recipe.write_text(
            f"language = '{language}'\nmapper = 'dictionary'\nscorer = 'ternary'\n"
            f"[[lexicons]]\nname = 'triples'\npath = '{triples}'\n",
            "utf-8",
        )
        outcome = connote_command("build", recipe, "--seeds", seeds, "--details", *options)
        assert outcome.status == 0, outcome.err
        return outcome.out

    return build


def ours(text):
    rows = csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return {row["word"]: [row[column] for column in COLUMNS] for row in rows}


def theirs(path):
    _, *rows = (line.split(",") for line in data.read_bytes(path).decode().splitlines())
    return {word: [LABELS[label], *numbers] for word, label, *numbers in rows}


@pytest.mark.parametrize("run", RUNS)
def test_a_run_on_papel(build, real_file, run):
    built = build(real_file(PAPEL), real_file(f"pt/reference/runs/{run}.seeds.tsv"))
    assert ours(built) == theirs(real_file(f"pt/reference/runs/{run}.out.csv.gz"))


@pytest.mark.parametrize("by_list", [False, True], ids=["whole", "words"])
@pytest.mark.parametrize(
    ("language", "example", "triples", "output"),
    [
        ("en", "01-tiny-graph-english", None, "dic-output.csv"),
        ("pt", "02-graph-portuguese", PAPEL, "output-polarity-dic.csv.gz"),
    ],
)
def test_a_published_example(
    build, real_file, tmp_path, language, example, triples, output, by_list
):
    folder = real_file(f"{PUBLISHED}/{example}")
    expected, words = theirs(folder / output), tmp_path / "words.txt"
    words.write_text("\n".join(expected), "utf-8")
    graph = real_file(triples) if triples else folder / "graph-edges-utf8.txt"
    options = ("--words", words) if by_list else ()
    built = build(graph, folder / "seed-words-utf8.csv", *options, language=language)
    assert ours(built) == expected


def test_the_latin_1_copy_of_papel_gives_the_same_lexicon(build, real_file):
    seeds = real_file("pt/reference/runs/clear-01.seeds.tsv")
    latin, unicode = (build(real_file(name), seeds) for name in (LATIN_1_PAPEL, PAPEL))
    # The last cell of the first row has the settings, which name the file.
    without_settings = re.compile(r"\t[^\t\n]*signature[^\t\n]*")
    assert without_settings.sub("", latin, 1) == without_settings.sub("", unicode, 1)
