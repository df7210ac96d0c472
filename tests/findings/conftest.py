import csv
import json

import pytest


@pytest.fixture
def scored(tmp_path, monkeypatch):
    """Write columns, given as keywords, to `scored.csv` in the working folder."""
    monkeypatch.chdir(tmp_path)

    def write(**columns):
        with (tmp_path / "scored.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])
        return "scored.csv"

    return write


@pytest.fixture
def figures(connote_command):
    """The JSON of `connote report`."""

    def run(*arguments):
        status, out, err = connote_command("report", *arguments, "--json", "-")
        assert status == 0, err
        return json.loads(out)

    return run
