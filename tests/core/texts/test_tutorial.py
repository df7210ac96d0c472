import csv
import re
import shlex
import shutil
from pathlib import Path

import pytest

import connote

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/tutorial.md").read_text("utf-8")


def blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


def polarities(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return {row["id"]: row["polarity"] for row in csv.DictReader(file)}


@pytest.mark.real_data
def test_the_tutorial_does_what_it_says(connote_command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples/tutorial", tmp_path / "tutorial"))
    lines = [line for block in blocks("sh") for line in block.splitlines()]
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("connote ")]
    said = {}
    for command in commands:
        outcome = connote_command(*command)
        assert outcome.status == 0, (command, outcome.err)
        said[command[0]] = outcome.out + outcome.err

    before, after = polarities("scored.csv"), polarities("adapted.csv")
    shown = re.findall(r"^\| (\d+) \|.*\| (\w+) \|", PAGE, re.MULTILINE)
    assert len(shown) == 4
    assert [(row, before[row]) for row, _ in shown] == shown
    assert after["9"] == "neutral"
    assert "korku" in "".join(Path("review.csv").read_text("utf-8").splitlines()[:4])

    films = connote.load("films.tsv")
    for word, polarity in ("ürkütücü", "positive"), ("uyumak", "negative"):
        assert (films[word].polarity, films[word].basis) == (polarity, "corpus")
        assert word in said["adapt"]
    assert "|adapted:" in said["adapt"].splitlines()[-1]
    assert "Yarısında uyudum." in said["explain"]
    report = connote.evaluation.evaluate_texts(["scored.csv", "adapted.csv"], "check")
    assert report["adapted.csv"].measures.accuracy > report["scored.csv"].measures.accuracy

    with Path("topics.csv").open(encoding="utf-8-sig", newline="") as file:
        script = next(row for row in csv.DictReader(file) if row["topic"] == "senaryo")
    assert int(script["complaints"]) > int(script["praise"])
    with Path("about.csv").open(encoding="utf-8", newline="") as file:
        mixed = [
            row for row in csv.DictReader(file) if row["comment"].startswith("Müzikleri güzel a")
        ]
    tones = {row["topic"][:5]: row["polarity"] for row in mixed}
    assert tones == {"müzik": "positive", "hikây": "negative"}

    findings = " ".join(said["report"].split())
    for claim in "tickets is more positive than forum", "no clear, lasting change", "klişe":
        assert claim in findings
    for claim in "Turkish words and phrases", "Tenenbein":
        assert claim in Path("report.html").read_text("utf-8")
    assert ">forum<" in Path("tone.svg").read_text("utf-8")

    [program] = blocks("python")
    exec(program, {})
    printed = capsys.readouterr().out.splitlines()
    assert [line.split()[1] for line in printed] == ["negative", "positive"]
