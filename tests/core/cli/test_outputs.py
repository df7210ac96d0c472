"""What an output may replace, and what a run that fails leaves behind."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import attrs
import numpy as np
import openpyxl
import pytest

import connote
from connote import commands
from connote.data import outputs
from connote.texts import apply_to_file

COMMAND = [sys.executable, "-m", "connote", "apply", "saved.tsv"]


@pytest.fixture(autouse=True)
def files(toy, connote_command, write):
    write("texts.csv", "text,label\ngood,\nbad,\n")
    write("filled.csv", "word,polarity,correction,gloss\nfine,positive,negative,\n")
    write("mine.toml", 'language = "en"\n')
    write("mine.txt", "good\nbad\n")
    connote_command("build", "recipe.toml", "-o", "saved.tsv")


def is_protected(connote_command, command):
    output = Path(command.split()[-1])
    before = output.read_bytes()
    status, _, err = connote_command(*command.split())
    assert (status, output.read_bytes()) == (2, before)
    assert connote_command(*command.split(), "--force").status == 0
    return "give --force" in err and output.read_bytes() != before


@pytest.mark.parametrize(
    "command",
    [
        "build recipe.toml -o filled.csv",
        "build recipe.toml --format vader -o filled.csv",
        "build recipe.toml -o mine.txt",
        "build recipe.toml --manifest mine.toml",
        "seeds recipe.toml -o filled.csv",
        "review recipe.toml -o filled.csv",
        "apply saved.tsv texts.csv -o filled.csv",
        "apply saved.tsv texts.csv -o texts.csv",
        "evaluate saved.tsv --gold seeds.tsv --json filled.csv",
    ],
)
def test_a_persons_work_is_replaced_only_by_force(connote_command, command):
    assert is_protected(connote_command, command)


@pytest.mark.parametrize(
    ("command", "edits"),
    [
        ("apply saved.tsv texts.csv -o out.csv", {"good,,": "good,positive,"}),
        ("apply saved.tsv texts.csv -o out.csv", {"\n": ",mine\n"}),
        ("build recipe.toml -o out.tsv", {"\n": "\tnote\n"}),
        ("build recipe.toml -o out.tsv", {"\n": "\t7\n"}),
        ("build recipe.toml -o out.csv", {"positive": "negative"}),
        ("seeds recipe.toml -o out.tsv", {"positive": "neutral"}),
    ],
)
def test_an_output_is_protected_once_it_is_edited(connote_command, command, edits):
    connote_command(*command.split())
    output, [(old, new)] = Path(command.split()[-1]), edits.items()
    output.write_text(output.read_text().replace(old, new))
    assert is_protected(connote_command, command)


@pytest.mark.parametrize(
    "command",
    [
        *(f"build recipe.toml --details -o out.{it}" for it in ("tsv", "csv", "xlsx", "jsonl")),
        *(f"apply saved.tsv texts.csv -o out.{it}" for it in ("tsv", "csv", "xlsx", "jsonl")),
        "apply saved.tsv mine.txt -o out.txt",
        "apply saved.tsv texts.csv --no-header --text 1 -o out.csv",
        "build recipe.toml --by pos -o out.tsv --manifest out.toml",
        "build recipe.toml --format afinn -o out.csv",
        "seeds recipe.toml -o out.csv",
        "evaluate saved.tsv --gold seeds.tsv --json out.json --html out.html --save splits",
    ],
)
def test_the_same_command_runs_again(connote_command, command):
    assert [connote_command(*command.split()).status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("options", [[], ["--no-header"]])
def test_a_scored_workbook_is_written_again(connote_command, options):
    connote_command("apply", "saved.tsv", "texts.csv", "-o", "in.xlsx")
    command = "apply", "saved.tsv", "in.xlsx", "--text", "1", "-o", "out.xlsx", *options
    assert [connote_command(*command).status for _ in range(2)] == [0, 0]


def test_a_command_replaces_its_own_file_and_no_other_commands(connote_command, toy):
    shutil.rmtree(toy.cache)
    assert connote_command("build", "recipe.toml", "--details", "-o", "saved.tsv").status == 0
    assert "written by `connote build`" in connote_command("seeds", "qaa", "-o", "saved.tsv").err
    assert is_protected(connote_command, "seeds recipe.toml -o saved.tsv")
    toy.calls.clear()
    shutil.rmtree(toy.cache)
    assert connote_command("build", "recipe.toml", "-o", "saved.tsv").status == 2
    assert not toy.calls  # before any work


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.jsonl", "out.parquet"])
def test_a_file_that_has_the_new_bytes_needs_no_record(connote_command, monkeypatch, name):
    command = f"apply saved.tsv texts.csv -o {name}"
    connote_command(*command.split())
    monkeypatch.setenv("CONNOTE_STATE", "another machine")
    assert connote_command(*command.split()).status == 0
    Path(name).write_bytes(Path(name).read_bytes() + b"\n")
    assert is_protected(connote_command, command)


def test_an_edited_manifest_keeps_its_lexicon_too(connote_command):
    command = "build", "recipe.toml", "-o", "out.tsv", "--manifest", "out.toml"
    connote_command(*command)
    before = Path("out.tsv").read_bytes()
    Path("out.toml").write_text(Path("out.toml").read_text() + "# for table 2\n")
    assert connote_command(*command, "--details").status == 2
    assert (Path("out.tsv").read_bytes(), "table 2" in Path("out.toml").read_text()) == (
        before,
        True,
    )


def test_python_follows_the_rule():
    lexicon = connote.load("saved.tsv")
    connote.build("recipe.toml", words=["good"]).save("saved.tsv")
    apply_to_file(lexicon, "texts.csv", "out.csv")
    with pytest.raises(connote.ConnoteError, match="written by `connote apply`"):
        lexicon.save("out.csv")
    with pytest.raises(connote.ConnoteError, match="written by `connote build`"):
        apply_to_file(lexicon, "texts.csv", "saved.tsv")
    rows = attrs.evolve(lexicon.rows, basis=np.full(len(lexicon), "corpus"))
    attrs.evolve(lexicon, rows=rows).save("adapted.tsv")
    with pytest.raises(connote.ConnoteError, match="written by `connote adapt`"):
        lexicon.save("adapted.tsv")


def test_what_is_typed_during_a_run_is_kept():
    refused = pytest.raises(connote.ConnoteError, match="would be lost")
    with refused, commands.output_file(Path("out.csv")):
        Path("out.csv").write_text("labels")
    assert Path("out.csv").read_text() == "labels"


def test_a_command_that_writes_by_its_own_means_runs_again():
    def run(content):
        with outputs.running("tally"):
            commands.check_outputs([Path("tally.txt")])
            Path("tally.txt").write_text(content)

    run("one")
    run("two")
    Path("tally.txt").write_text("mine")
    with pytest.raises(connote.ConnoteError, match="would be lost"):
        run("three")


def test_a_record_that_cannot_be_kept_costs_no_output(connote_command, monkeypatch):
    monkeypatch.setenv("CONNOTE_STATE", "mine.txt")
    status, _, err = connote_command("apply", "saved.tsv", "texts.csv", "-o", "out.csv")
    assert (status, "CONNOTE_STATE" in err, Path("out.csv").exists()) == (0, True, True)


def test_a_sheet_that_was_added_is_protected(connote_command):
    command = "apply saved.tsv texts.csv -o out.xlsx"
    connote_command(*command.split())
    book = openpyxl.load_workbook("out.xlsx")
    book.create_sheet("Notes")["A1"] = "mine"
    book.save("out.xlsx")
    assert is_protected(connote_command, command)


def test_standard_input_is_an_input(connote_command, monkeypatch):
    with Path("texts.csv").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert (
            "one of the inputs" in connote_command("apply", "saved.tsv", "-", "-o", "texts.csv").err
        )


@pytest.mark.parametrize("name", ["X", "-"])
def test_two_reports_cant_share_a_file(connote_command, name):
    both = "--json", name, "--html", name, "--force"
    assert connote_command("evaluate", "saved.tsv", "--gold", "seeds.tsv", *both).status == 2


@pytest.mark.parametrize("command", ["apply saved.tsv texts.csv", "seeds recipe.toml"])
def test_a_dash_is_standard_output(connote_command, command):
    assert "good" in connote_command(*command.split(), "-o", "-").out
    assert not Path("-").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs signals and limits")
def test_a_full_disk_and_sigterm_leave_nothing(tmp_path):
    import resource

    Path("long.txt").write_text("good and bad\n" * 20_000)
    Path("scratch").mkdir()
    before, environment = set(tmp_path.glob("*")), {**os.environ, "TMPDIR": "scratch"}
    done = subprocess.run(
        [*COMMAND, "long.txt", "-o", "out.xlsx"],
        env=environment,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)

    with subprocess.Popen([*COMMAND, "-"], env=environment, stdin=subprocess.PIPE) as process:
        process.stdin.write(b"good\n" * 100_000)  # returns once connote is copying the pipe
        assert list(Path("scratch").iterdir())
        process.terminate()
        assert process.wait() == 128 + signal.SIGTERM
    assert (set(tmp_path.glob("*")), list(Path("scratch").iterdir())) == (before, [])
