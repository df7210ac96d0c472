import csv
import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def blocks(kind):
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    return re.findall(rf"^```{kind}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def polarities(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return {row["id"]: row["polarity"] for row in csv.DictReader(file)}


@pytest.mark.real_data
def test_the_tutorial_does_what_it_says(connote_command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples/tutorial", tmp_path / "tutorial"))
    lines = [line for block in blocks("console") for line in block.splitlines()]
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("connote ")]
    assert {command[0] for command in commands} >= {"apply", "review", "evaluate"}
    for command in commands:
        outcome = connote_command(*command)
        assert outcome.status == 0, (command, outcome.err)

    before, after = polarities("scored.csv"), polarities("corrected.csv")
    assert [row for row in "12345" if before[row] == "negative"] == ["2", "3"]
    assert (before["9"], after["9"]) == ("negative", "neutral")
    assert (after["18"], after["40"]) == ("positive", "unknown")
    assert "korku" in "".join(Path("review.csv").read_text("utf-8").splitlines()[:4])

    [program] = blocks("python")
    exec(program, {})
    assert "negative" in capsys.readouterr().out
