import json

import pytest

from connote.framework.registry import registry

RECIPE = """
language = "xx"
lexicons = [{ name = "triples", path = "dictionary.txt" }]
mapper = "dictionary"
scorer = "ternary"
seeds = { name = "file", path = "seeds.tsv" }
gold = { name = "file", path = "gold.tsv" }
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in the current folder, which is the test's own."""
    monkeypatch.chdir(tmp_path)

    def write(name, *lines):
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return name

    return write


@pytest.fixture
def experiment(write):
    """Write an experiment on two chains of synonyms, p0 to p5 and n0 to n5, and the pair u0, u1.

    The seeds are p0 and n0. The gold has the chains and u0, calls p5 negative, and adds `absent`.
    """
    chains = [f"{side}{i} SYN {side}{i + 1}" for side in "pn" for i in range(5)]
    write("dictionary.txt", *chains, "u0 SYN u1")
    write("seeds.tsv", "p0\tpositive", "n0\tnegative")
    negative = ["p5", "u0", "absent", *(f"n{i}" for i in range(6))]
    write("gold.tsv", *(f"p{i}\tpositive" for i in range(5)), *(f"{w}\tnegative" for w in negative))
    return lambda *lines: write("trial.toml", RECIPE, *lines)


@pytest.fixture
def report_of(connote_command):
    """A command's JSON report, with the rows by name."""

    def run(*arguments):
        outcome = connote_command(*arguments, "--json", "-")
        assert outcome.status == 0, outcome.err
        report = json.loads(outcome.out, parse_constant=pytest.fail)
        return report | {"rows": {row["name"]: row for row in report["rows"]}}

    return run


@pytest.fixture
def error_of(connote_command):
    """The message of a command that must fail as a user's mistake."""

    def run(*arguments):
        outcome = connote_command(*arguments)
        assert (outcome.status, outcome.out) == (2, "")
        return outcome.err

    return run


@pytest.fixture
def install():
    """Add a plugin for one test."""
    added = []

    def install(plugin):
        registry().add(plugin, "stranger")
        added.append(plugin)

    yield install
    for plugin in added:
        registry().remove(plugin)
