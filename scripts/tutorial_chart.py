"""Draw docs/tone.svg by running the tutorial's commands in a scratch folder: `make chart`."""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def main() -> None:
    page = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples" / "tutorial", folder, dirs_exist_ok=True)
        for line in re.findall(
            r"(?m)^(?:\$ )?(connote (?:adapt|apply|report|topics) [^|\n]*)", page
        ):
            subprocess.run([sys.executable, "-m", *shlex.split(line)], cwd=folder, check=True)
        shutil.copy(Path(folder, "tone.svg"), ROOT / "docs")


if __name__ == "__main__":
    main()
