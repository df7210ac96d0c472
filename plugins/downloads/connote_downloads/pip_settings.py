"""What the user has told pip or uv, so that downloads take the way that connote itself came.

Any value here may hold a password, so no message quotes one.
"""

import configparser
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import platformdirs

from connote import ConnoteError

_UV_VARIABLES = {
    "timeout": "UV_HTTP_TIMEOUT",
    "retries": "UV_HTTP_RETRIES",
    "trusted-host": "UV_INSECURE_HOST",
    "client-cert": "SSL_CLIENT_CERT",
}
"""They stand in for these options of pip's, where pip has no value."""


class Place(NamedTuple):
    """Where packages are listed."""

    setting: str
    """What a message calls it."""
    address: str
    """A URL or a path. Empty for the index that installers use by default."""
    is_index: bool = True
    """An index has a page for each package. Any other place lists all its files together."""


def pip_options() -> dict[str, str]:
    """pip's options by name. Its variables overrule its files, and a command's section `global`."""
    parser = configparser.RawConfigParser(default_section="")
    parser.optionxform = _option_name  # type: ignore[method-assign, assignment]
    for path in _files():
        try:
            parser.read(path, encoding="locale")
        except (configparser.Error, UnicodeError):
            raise ConnoteError(f"{path} is malformed; `pip config list` shows where") from None
    stated = [(name, os.environ.get(variable)) for name, variable in _UV_VARIABLES.items()]
    for section in filter(parser.has_section, ("global", "install", "download")):
        stated += parser.items(section)
    stated += [(key[4:], value) for key, value in os.environ.items() if key.startswith("PIP_")]
    return {_option_name(name): value for name, value in stated if value}


def places(options: dict[str, str]) -> list[Place]:
    """Everywhere that pip or uv would look. The checksum makes one as good as another."""
    found = [Place("pip's find-links", it, False) for it in options.get("find-links", "").split()]
    links = filter(None, os.environ.get("UV_FIND_LINKS", "").split(","))
    found += [Place("UV_FIND_LINKS", it.strip(), False) for it in links]
    if options.get("no-index", "").lower() in ("1", "y", "yes", "t", "true", "on"):
        return found
    main = list(_uv_indexes("UV_DEFAULT_INDEX", "UV_INDEX_URL"))
    if index := options.get("index-url"):
        main.insert(0 if "PIP_INDEX_URL" in os.environ else 2, Place("pip's index-url", index))
    extra = [
        Place("pip's extra-index-url", it) for it in options.get("extra-index-url", "").split()
    ]
    found += [*_uv_indexes("UV_INDEX", "UV_EXTRA_INDEX_URL"), *main, *extra]
    return found if main else [*found, Place("the default index", "")]


def _uv_indexes(*variables: str) -> Iterator[Place]:
    """One written as `name=URL` may have its user and password in variables of that name."""
    for variable in variables:
        for address in os.environ.get(variable, "").split():
            if named := re.fullmatch(r"([\w.-]+)=(.+)", address):
                prefix, address = re.sub(r"\W", "_", f"UV_INDEX_{named[1].upper()}"), named[2]
                login = [os.environ.get(f"{prefix}_{it}", "") for it in ("USERNAME", "PASSWORD")]
                if any(login):
                    user, password = (quote(it, safe="") for it in login)
                    address = address.replace("://", f"://{user}:{password}@", 1)
            yield Place(variable, address)


def _option_name(name: str) -> str:
    return name.lower().replace("_", "-").removeprefix("--").replace("default-timeout", "timeout")


def _files() -> list[Path]:
    """pip's configuration files. A later one overrules an earlier."""
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    windows, home = sys.platform == "win32", Path(os.path.expanduser("~"))  # noqa: PTH111
    system = platformdirs.site_config_dir("pip", appauthor=False, multipath=True)
    folders = [*map(Path, system.split(os.pathsep)), Path("/etc")]
    if not (chosen and Path(chosen).exists()):
        user = platformdirs.user_config_path("pip", appauthor=False, roaming=True)
        if sys.platform == "darwin" and not user.is_dir():
            user = home / ".config" / "pip"
        folders += [home / ("pip" if windows else ".pip"), user]
    files = [it / ("pip.ini" if windows else "pip.conf") for it in (*folders, Path(sys.prefix))]
    return [*files, Path(chosen)] if chosen else files
