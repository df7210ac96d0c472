import os
import subprocess
import sys
import warnings

import pytest

from connote import Command, __version__, cli, installed, progress
from connote.cli import terminal

COMMANDS = [*cli.COMMANDS, *(it.name for it in installed(Command))]


def test_help_lists_the_commands_and_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "connote", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(f"  {name} " in done.stdout for name in COMMANDS)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "connote.cli" in imported
    assert not imported & {"numpy", "rich", "scipy", "matplotlib", "connote.commands"}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(connote_command, name):
    status, out, err = connote_command(name, "--help")
    assert (status, err) == (0, "")
    assert out.startswith(f"usage: connote {name}")


def test_version(connote_command):
    assert connote_command("--version") == (0, f"connote {__version__}\n", "")


def test_output_is_utf8_whatever_the_locale(toy):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "connote", "score", "recipe.toml", "güzel"]
    done = subprocess.run(command, capture_output=True, env=environment, check=True)
    assert "\ngüzel\tunknown".encode() in done.stdout


def test_a_closed_pipe_ends_the_command_quietly(toy):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "connote", "score", "recipe.toml", "good"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_warning_takes_one_line(capsys):
    with terminal.reporting():
        warnings.simplefilter("always")
        warnings.warn("Mind the [gap].", stacklevel=1)
    assert capsys.readouterr() == ("", "connote: warning: Mind the [gap].\n")


@pytest.mark.parametrize("watched", [True, False])
def test_progress_shows_only_on_a_terminal(capsys, monkeypatch, watched):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: watched)
    with terminal.reporting(), progress.task("Reading [it]", 2) as advance:
        advance(1)
    out, err = capsys.readouterr()
    assert (out, "Reading [it]" in err) == ("", watched)


@pytest.mark.parametrize(
    ("watched", "lines"),
    [
        (True, ["a    one two three four five", "     six", "bcd"]),
        (False, ["a    one two three four five six", "bcd"]),
    ],
)
def test_columns_wrap_only_on_a_terminal(capsys, monkeypatch, watched, lines):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: watched)
    terminal.print_columns([("a", "one two three four five six"), ("bcd", "")])
    assert capsys.readouterr().out.splitlines() == lines
