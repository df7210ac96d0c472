import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def block(kind):
    page = (ROOT / "README.md").read_text("utf-8")
    return "".join(re.findall(rf"^```{kind}\n(.*?)^```", page, re.DOTALL | re.MULTILINE))


@pytest.mark.real_data
def test_the_commands_and_the_program_run(connote_command, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples/tutorial", tmp_path / "examples/tutorial")
    monkeypatch.chdir(tmp_path)
    printed = {}
    for line in block("console").splitlines():
        _, command, *arguments = shlex.split(line)
        status, printed[command], err = connote_command(command, *arguments)
        assert status == 0, (line, err)
    assert len(Path("turkish.tsv").read_text("utf-8").splitlines()) > 82_000
    polarities = [line.split("\t")[1] for line in printed["score"].splitlines()[1:]]
    assert polarities == ["positive", "negative", "negative"]

    exec(block("python"), {})
    assert capsys.readouterr().out.split()[1:] == ["negative", "negative"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
