"""Mistakes get one message and status 2, and neither they nor mishaps lose anything."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

import attrs
import pytest

BUILD = [sys.executable, "-m", "connote", "build", "recipe.toml", "-o", "out.tsv"]
OLD = "Yesterday's lexicon."
FILES = {
    "broken.toml": 'language = "qaa"\n\n[scorer\n',
    "stray.toml": 'language = "qaa"\nscorrer = "ternary"\n',
    "nameless.toml": 'scorer = "ternary"\n',
    "bare.toml": 'language = "qaa"\nlexicons = []\n',
    "foreign.tsv": "iyi\tpositive\nkötü\tnegative\n",
    "sunny.tsv": "good\tpositive\nfine\tpositive\nabsent\tnegative\n",
    "empty.tsv": "",
    "prose.txt": "Not a dictionary at all, in any format.\n",
}


@pytest.fixture(autouse=True)
def built(toy, connote_command, write):
    """The recipe's lexicon. The cache holds it, and out.tsv holds something else."""
    for name, text in {**FILES, "out.tsv": OLD}.items():
        write(name, text)
    connote_command("build", "qaa")
    return connote_command("build", "recipe.toml").out


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("biuld qaa", "no command 'biuld'. Did you mean 'build'?"),
        ("--verbose", "no option --verbose"),
        ("build", "required: TARGET"),
        ("build qaa --seed x", "no option --seed. Did you mean '--seeds'?"),
        ("build qaa --by letter", "invalid choice: 'letter'"),
        ("build Turkisch", "no language 'Turkisch'. Did you mean 'Turkish'?"),
        ("init Turkisch", "Did you mean 'Turkish'?"),
        ("data Turkisch", "Did you mean 'Turkish'?"),
        ("plugins ternery", "Did you mean 'ternary'?"),
        ("build qaa --scorer ternery", "no scorer named 'ternery'. Did you mean 'ternary'?"),
        ("build qaa --format tvs", "no writer named 'tvs'"),
        ("build qaa --set scorer.step=2", "no option 'step'. Did you mean 'steps'?"),
        ("build qaa --set scorer.steps=two", "`scorer.steps` should be a whole number"),
        ("build qaa --set scorer.steps=-1", "'steps' must be >= 0"),
        ("build qaa --set scorer.steps", "sets nothing"),
        ("build broken.toml", "line 3"),
        ("build stray.toml", "no option 'scorrer'. Did you mean 'scorer'?"),
        ("build nameless.toml", "language"),
        ("build bare.toml", "lexicons"),
        ("build gone.toml", "gone.toml"),
        ("build qaa --seeds gone.tsv", "gone.tsv"),
        ("build qaa --words gone.txt", "gone.txt"),
        ("build qaa --corrections gone.tsv", "gone.tsv"),
        ("build qaa --lexicon gone.txt", "gone.txt"),
        ("build qaa --lexicon prose.txt", "prose.txt"),
        ("build qaa --seeds foreign.tsv", "None of the 2 seeds is in the graph"),
        ("build qaa --seeds sunny.tsv", "No seed in the graph is negative"),
        ("build qaa --seeds empty.tsv", "seed"),
        ("score gone.tsv good", "gone.tsv"),
        ("score dictionary.txt good", "dictionary.txt, line 1"),
        ("score qaa good ' '", "empty"),
    ],
)
def test_a_mistake_gets_one_message_and_changes_nothing(connote_command, command, message):
    before = everything()
    output = ["-o", "out.tsv"] if command.startswith("build") else []
    status, out, err = connote_command(*shlex.split(command), *output)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("connote: ") and message in err
    assert everything() == before


def test_an_output_folder_that_is_missing_is_named(connote_command):
    status, _, err = connote_command("build", "qaa", "-o", "gone/out.tsv")
    assert (status, "gone doesn't exist" in err) == (2, True)


@pytest.mark.parametrize("option", ["--scorer", "--format"])
@pytest.mark.parametrize(
    ("mishap", "status"), [(KeyboardInterrupt, 130), (ZeroDivisionError, 1), (MemoryError, 2)]
)
def test_a_run_that_stops_halfway_changes_nothing(connote_command, install, option, mishap, status):
    @attrs.frozen
    class Doomed:
        name: ClassVar[str] = "doomed"
        extensions: ClassVar[tuple[str, ...]] = ()

        def score(self, graph, seeds, nodes=None):
            raise mishap

        def write(self, rows, language, file):
            file.write("The first half")
            raise mishap

    install(scorers=[Doomed], writers=[Doomed])
    connote_command("build", "qaa")
    before = everything()
    assert connote_command("build", "qaa", option, "doomed", "-o", "out.tsv").status == status
    assert everything() == before


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_ctrl_c_ends_a_real_process_quietly(write):
    subprocess.run([*BUILD, "--force"], check=True, capture_output=True)  # caches the graph
    write("out.tsv", OLD)
    before = everything()
    os.mkfifo("slow.tsv")
    process = subprocess.Popen(
        [*BUILD, "--seeds", "slow.tsv"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # shells' jobs ignore it
    )
    with Path("slow.tsv").open("w"):  # opens once the build is waiting for its seeds
        process.send_signal(signal.SIGINT)
    _, err = process.communicate()
    assert (process.returncode, err) == (130, b"")
    assert everything() == before


def test_builds_at_once_share_a_cache_and_an_output(built, monkeypatch):
    monkeypatch.setenv("CONNOTE_CACHE", "new")
    Path("out.tsv").unlink()
    processes = [subprocess.Popen(BUILD, stderr=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert Path("out.tsv").read_text() == built
    assert sorted(path.parent.name for path in Path("new").glob("*/*")) == ["graphs", "lexicons"]
    assert not list(Path().rglob("*.part"))


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda it: it[:-9], lambda it: it.replace(b"awful", b"lawyr")],
    ids=["emptied", "cut", "altered"],
)
def test_a_damaged_cache_entry_is_rebuilt(toy, connote_command, damage):
    sound = connote_command("build", "qaa")
    for path in toy.cache.rglob("*.arrays"):
        content = path.read_bytes()
        path.unlink()  # An entry that this process has mapped mustn't shrink under it.
        path.write_bytes(damage(content))
    assert [connote_command("build", "qaa") for _ in range(2)] == [sound, sound]
    assert toy.calls == {"read": 2, "score": 2}


def test_a_cache_that_cannot_be_written_costs_only_time(built, connote_command, monkeypatch):
    monkeypatch.setenv("CONNOTE_CACHE", "out.tsv")
    assert connote_command("build", "recipe.toml")[:2] == (0, built)
    assert Path("out.tsv").read_text() == OLD
