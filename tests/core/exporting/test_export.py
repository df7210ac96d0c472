from pathlib import Path

import pytest

from connote import Pipeline, read_recipe
from connote.exporting.export import Export
from connote.exporting.output import Output


def words(out):
    return [line.split("\t")[0] for line in out.splitlines()[1:]]


def test_min_confidence_keeps_the_rows_at_or_above_it(build):
    assert words(build("--min-confidence", "0.8").out) == ["Turkey", "bad", "fine", "good"]


def test_another_case_does_not_stand_in_for_a_doubtful_word(build):
    assert build("--min-confidence", "0.8", "--format", "vader").out == "bad\t-4\nfine\t2\ngood\t4"


@pytest.mark.parametrize(
    ("name", "options", "start"),
    [
        ("out.CSV", [], "\ufeffword,"),
        ("out.jsonl", [], '{"word"'),
        ("out.yml", [], "positive:"),
        ("out.txt", [], "word\t"),
        ("out.csv", ["--format", "afinn"], "turkey\t-1"),
    ],
)
def test_the_format_or_else_the_extension_chooses_the_writer(build, name, options, start):
    build("-o", name, *options)
    assert Path(name).read_text("utf-8").startswith(start)


def test_python_writes_what_the_command_does(build):
    output = Output(words="asked.txt", details=True, min_confidence=0.5)
    Export(Pipeline(read_recipe("recipe.toml")), output).save("out.tsv")
    printed = build("--words", "asked.txt", "--details", "--min-confidence", "0.5", "-o", "-").out
    assert Path("out.tsv").read_text() == printed
    assert words(printed) == ["FINE", "good"]


@pytest.mark.parametrize("option", ["--seeds", "--corrections"])
def test_our_csv_goes_back_in(build, option):
    Path("fixes.tsv").write_text("=1+1\tnegative\nl'été\tpositive\n", "utf-8")
    Path("words.txt").write_text("good SYN l'été\nbad SYN =1+1\nlone SYN sole\n", "utf-8")
    build("--corrections", "fixes.tsv", "-o", "out.csv")
    changes = {option.removeprefix("--"): "out.csv"}
    seeds = {it.word: it.polarity for it in Pipeline(read_recipe("recipe.toml", **changes)).seeds}
    assert {"=1+1": "negative", "l'été": "positive"}.items() <= seeds.items()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "nowhere/out.tsv"], "doesn't exist"),
        (["-o", "."], "Can't write"),
        (["-o", "out.ods"], "No writer makes .ods"),
        (["-o", "seeds.tsv"], "one of the inputs"),
        (["-o", "link.txt"], "one of the inputs"),
        (["-o", "../data/norms.txt"], "one of the inputs"),
        (["-o", "asked.txt", "--words", "asked.txt"], "one of the inputs"),
        (["--manifest", "recipe.toml"], "one of the inputs"),
        (["-o", "out", "--manifest", "./out"], "another output"),
        (["-o", "out.tsv", "--manifest", "nowhere/m.toml"], "doesn't exist"),
        (["--words", "-", "--manifest", "m.toml"], "can't record the pipe"),
        (["--format", "vadr"], "Did you mean 'vader'?"),
        (["--format", "vader", "--by", "pos"], "vader goes by word"),
        (["--format", "sentiwordnet", "--by", "word"], "sentiwordnet goes by sense"),
        (["--min-confidence", "80"], "from 0 to 1"),
        (["--min-confidence", "nan"], "from 0 to 1"),
        (["--column", "2"], "Give that file too"),
        (["--words", "empty.txt"], "has no words"),
    ],
)
def test_a_mistake_is_refused_before_the_build(build, project, scorer_calls, options, cause):
    Path("link.txt").hardlink_to("words.txt")
    Path("empty.txt").touch()
    before = {path: path.read_bytes() for path in project.iterdir()}
    status, _, err = build(*options)
    assert (status, scorer_calls) == (2, [])
    assert cause in err
    assert {path: path.read_bytes() for path in project.iterdir()} == before


def test_min_confidence_needs_a_scorer_that_has_one(build):
    status, out, err = build("--scorer", "ternary", "--min-confidence", "0.5")
    assert (status, out) == (2, "")
    assert "'ternary' gives no confidence" in err
