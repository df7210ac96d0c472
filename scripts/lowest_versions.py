"""Print requirements that pin each dependency, optional ones too, to its lower bound.

`make lowest` installs them and runs the quick tests.
"""

import sys
import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).parents[1] / "pyproject.toml"
LEFT_OUT = ("bench", "lint", "test", "encoder")
"""The extras that users don't install, and one whose PyTorch is too large to install twice."""


def main() -> None:
    project = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]
    extras = [
        listed for name, listed in project["optional-dependencies"].items() if name not in LEFT_OUT
    ]
    for requirements in (project["dependencies"], *extras):
        for requirement in requirements:
            versions, separator, marker = requirement.partition(";")
            if ">=" not in versions and "==" not in versions:
                sys.exit(f"pyproject.toml: give '{requirement}' a lower bound, with >=.")
            print(versions.replace(">=", "==") + separator + marker)


if __name__ == "__main__":
    main()
