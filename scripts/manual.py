"""Run the manual's examples, and write what they print into its pages: `make manual`.

Name pages to run only those. A page's blocks run in order, in a copy of `examples/`. What a block
is for is said by the words after its opening fence:

    sh, python        Commands or a program, which must succeed
    console, pycon    The same after `$ ` or `>>> `, one to a line, each with its standard output
    KIND NAME         A file, which is saved under that name for the blocks below

A block whose first line starts with `# Needs ` is not run. That line says what a reader must bring.
"""

import contextlib
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
PAGES = [page for page in sorted(ROOT.glob("docs/**/*.md")) if page.name != "api.md"]
README = ROOT / "README.md"
NOT_RUN = "# Needs "

_BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
_FOLDERS = {"README.md": ".", "tutorial.md": "examples/tutorial"}
_PROMPTS = {"console": "$ ", "pycon": ">>> "}


def with_real_output(page: Path) -> str:
    """The page's text, with what its examples print today."""
    names: dict[str, Any] = {"__name__": "manual"}
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(ROOT / "examples", Path(scratch, "examples"))
        with contextlib.chdir(Path(scratch, _FOLDERS.get(page.name, "examples"))):
            return _BLOCK.sub(lambda block: _run_block(block, names), page.read_text("utf-8"))


def _run_block(block: re.Match[str], names: dict[str, Any]) -> str:
    kind, filename, body = block.groups()
    if body.startswith(NOT_RUN):
        return block[0]
    if kind in _PROMPTS:
        return f"```{kind}\n{_session(kind, body, names)}```"
    if filename:
        Path(filename).write_text(body, "utf-8")
    elif kind == "sh":
        _shell(body)
    elif kind == "python":
        _python(body, "exec", names)
    return block[0]


def _session(kind: str, body: str, names: dict[str, Any]) -> str:
    prompt = _PROMPTS[kind]
    if not body.startswith(prompt):
        raise ValueError(f"A {kind} block must start with {prompt!r}:\n{body}")
    lines = []
    for line in body.splitlines():
        if line.startswith(prompt):
            code = line.removeprefix(prompt)
            printed = _shell(code) if kind == "console" else _python(code, "single", names)
            lines += [line, *printed.splitlines()]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _shell(commands: str) -> str:
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", commands],
        env=os.environ | {"PATH": path, "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode not in (0, 141):  # 141 is a pipe that `head` has closed.
        raise RuntimeError(f"Status {done.returncode} from:\n{commands}\n{done.stderr}")
    return done.stdout


def _python(code: str, mode: str, names: dict[str, Any]) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(compile(f"{code}\n", "<manual>", mode), names)
    return printed.getvalue()


def main() -> None:
    for page in [Path(name).absolute() for name in sys.argv[1:]] or [README, *PAGES]:
        page.write_text(with_real_output(page), "utf-8")


if __name__ == "__main__":
    main()
