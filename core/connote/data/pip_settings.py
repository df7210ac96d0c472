"""What the user has told pip, so that packages come from the index that connote came from."""

import configparser
import os
import sys
from pathlib import Path

import platformdirs


def pip_setting(name: str) -> str | None:
    """An option such as `index-url`, from pip's environment variable or else its files."""
    if value := os.environ.get(f"PIP_{name.upper().replace('-', '_')}"):
        return value
    settings = configparser.RawConfigParser()
    settings.read(_files(), encoding="utf-8")
    for section in ("download", "install", "global"):
        for spelling in (name, name.replace("-", "_")):
            if value := settings.get(section, spelling, fallback=None):
                return value
    return None


def _files() -> list[Path]:
    """pip's configuration files. A later one overrules an earlier."""
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    folders = [
        platformdirs.site_config_path("pip", appauthor=False),
        Path("/etc"),
        Path.home() / ".pip",
        Path.home() / ".config" / "pip",
        platformdirs.user_config_path("pip", appauthor=False, roaming=True),
        Path(sys.prefix),
    ]
    filename = "pip.ini" if sys.platform == "win32" else "pip.conf"
    return [folder / filename for folder in folders] + ([Path(chosen)] if chosen else [])
