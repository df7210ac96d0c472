"""The `connote` command: a thin layer over the Python API.

Each command is a module of `commands` with `add_arguments(parser)` and `run(arguments)`. Only the
one that was asked for is imported, so `--help` loads no numpy. Plugins may add commands.
"""

import argparse
import atexit
import gc
import io
import os
import re
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from connote.errors import ConnoteError, PluginError, did_you_mean
from connote.version import __version__

COMMANDS = {
    "build": "Build a polarity lexicon.",
    "score": "Look words up.",
    "init": "Print a commented recipe.",
    "plugins": "List the installed components and their options.",
}

_NEGATIVE_SCALE = re.compile(r"-[\d.]+\.\.")
_REPEATABLE = argparse._AppendAction, argparse._AppendConstAction, argparse._CountAction
_BUG, _MISTAKE, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # equal bytes on every system
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if argv is None:  # the process is ours: it makes little garbage, and ends soon
        gc.set_threshold(1_000_000)
        atexit.register(gc.freeze)  # or Python searches every module for cycles as it exits
        # Python's own way with SIGTERM runs no `finally`, and would leave temporary files.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    words = sys.argv[1:] if argv is None else list(argv)
    options = words[: words.index("--")] if "--" in words else words
    try:
        _run(words[1:] if words[:1] == ["--debug"] else words)
        sys.stdout.flush()
    except SystemExit as stop:  # from --help, --version or SIGTERM
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again
        return _PIPE_CLOSED
    except Exception as error:
        return _report(error, debug="--debug" in options)
    return 0


def _report(error: Exception, *, debug: bool) -> int:
    """Say what went wrong, and whose fault it is. Give the exit status."""
    import traceback

    from connote.cli.terminal import printable

    if debug:
        traceback.print_exception(error)
    message, status = str(error) or "There is not enough memory.", _MISTAKE
    if isinstance(error, PluginError) and error.__cause__:
        message, status = f"{error} That is a bug in the plugin, and no mistake of yours.", _BUG
    elif not isinstance(error, ConnoteError | OSError | MemoryError):
        message, status = f"{error!r}. That is a bug in connote, and no mistake of yours.", _BUG
    if status == _BUG and not debug:
        message += " Please report it, with the traceback that --debug shows."
    print("connote:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return status


class _Parser(argparse.ArgumentParser):
    _given: frozenset[argparse.Action] = frozenset()

    def _get_values(self, action: argparse.Action, arg_strings: list[str]) -> Any:
        """argparse comes here for each use of an option, and would keep the last in silence."""
        if action.option_strings and not isinstance(action, _REPEATABLE):
            if action in self._given:
                self.error(f"{'/'.join(action.option_strings)} is given twice. Give it once")
            self._given |= {action}
        return super()._get_values(action, arg_strings)

    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized arguments: -"):
            unknown = message.split()[2].partition("=")[0]
            hint = did_you_mean(
                unknown, re.findall(r"(?<![\w-])--?[a-z][\w-]*", self.format_help())
            )
            raise ConnoteError(f"There is no option {unknown}.{hint} See `{self.prog} --help`.")
        raise ConnoteError(f"{message}. See `{self.prog} --help`.")


def _run(argv: list[str]) -> None:
    name = argv[0] if argv else "--help"
    if name == "--version":
        print(f"connote {__version__}")
        return
    from connote.cli.terminal import reporting
    from connote.data.outputs import running

    with reporting(), running(name):
        if name in COMMANDS:
            _run_module(f"connote.cli.commands.{name}", COMMANDS[name], argv)
        else:
            _run_added(name, argv)


def _run_added(name: str, argv: list[str]) -> None:
    """Run a plugin's command, or say which commands there are."""
    from connote.framework.registry import COMMAND, registry

    summaries = dict(COMMANDS)
    for added, (offer, *_) in registry().offers(COMMAND).items():
        summaries.setdefault(added, offer.item.summary)
    if name.startswith("-"):
        _overview(summaries).parse_args([name])
    if name not in summaries:
        hint = did_you_mean(name, summaries) or " See `connote --help`."
        raise ConnoteError(f"There is no command '{name}'.{hint}")
    module = registry().get(COMMAND, name).module
    try:
        _run_module(module, summaries[name], argv)
    except (ConnoteError, OSError, MemoryError):
        raise
    except Exception as error:
        raise PluginError(f"The command '{name}', in {module}, failed: {error!r}.") from error


def _run_module(module: str, summary: str, argv: list[str]) -> None:
    command = import_module(module)
    parser = _Parser(f"connote {argv[0]}", description=summary, allow_abbrev=False)
    command.add_arguments(parser)
    parser.add_argument("--debug", action="store_true", help="show the traceback of an error")
    # argparse would take the scale -3..3 for an option, unless it has a space.
    words = [f" {it}" if _NEGATIVE_SCALE.match(it) else it for it in argv[1:]]
    command.run(parser.parse_intermixed_args(words))


def _overview(summaries: dict[str, str]) -> argparse.ArgumentParser:
    commands = "".join(f"  {name:11} {summary}\n" for name, summary in sorted(summaries.items()))
    parser = _Parser(
        "connote",
        usage="connote COMMAND [options]",
        description="Build polarity lexicons for languages and domains that have none.\n\n"
        f"commands:\n{commands}",
        epilog="Start with:  connote build tr -o turkish.tsv",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"connote {__version__}")
    return parser
