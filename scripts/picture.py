"""Draw docs/terminal.svg from what connote really prints: `python scripts/picture.py`."""

import io
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

COMMANDS = ("build tr -o turkish.tsv", "explain tr bereketsizler -n 1")
PICTURE = Path(__file__).parents[1] / "docs" / "terminal.svg"
WIDTH = 100


def printed_by(command: str, folder: str) -> Text:
    """A command's output on both streams, in the colours that a terminal would get."""
    terminal = {"FORCE_COLOR": "1", "NO_COLOR": "", "TERM": "xterm", "COLUMNS": str(WIDTH)}
    done = subprocess.run(
        [sys.executable, "-m", "connote", *command.split()],
        cwd=folder,
        env=os.environ | terminal,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(done.stdout)
    return Text.from_ansi(done.stdout.rstrip("\n"))


def main() -> None:
    console = Console(file=io.StringIO(), record=True, width=WIDTH)
    with tempfile.TemporaryDirectory() as folder:
        for command in COMMANDS:
            console.print(Text(f"$ connote {command}", "bold"))
            console.print(printed_by(command, folder), end="\n\n")
    svg = console.export_svg(title="connote", unique_id="connote")
    # rich links a web font, which would make each reader's browser call a third party.
    svg = re.sub(r"\s*(@font-face \{.*?\}|<!--.*?-->)", "", svg, flags=re.DOTALL)
    svg = svg.replace("<text ", '<text xml:space="preserve" ')  # or some viewers drop spaces
    PICTURE.write_text(re.sub(r" +\n", "\n", svg), "utf-8")


if __name__ == "__main__":
    main()
