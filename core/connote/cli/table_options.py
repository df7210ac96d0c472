"""The options that say how to read a table, and the one that lets an output replace a file."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any

from connote.errors import ConnoteError
from connote.tables.scales import Scale, check_scale

_TABLES = (
    "texts",
    "words_file",
    "gold",
    "seeds",
    "corrections",
    "lexicon",
    "files",
    "without",
    "target",
)
"""The arguments that may name a table, in the order in which they get the options."""
_OPTIONS = ("sheet", "header", "delimiter", "encoding")


def add_table_options(parser: ArgumentParser) -> None:
    """Add --sheet, --header, --no-header, --delimiter and --encoding."""
    add = parser.add_argument_group("reading a table, where it is in doubt").add_argument
    add("--sheet", metavar="NAME", help="the workbook's sheet")
    add("--header", action=BooleanOptionalAction, help="whether the first row names the columns")
    add("--delimiter", metavar="C", type=_delimiter, help="what parts the columns: ';', or tab")
    add("--encoding", metavar="NAME", help="that of a file that is not UTF-8: cp1254")


def add_scale(parser: ArgumentParser, option: str, help: str) -> None:
    """Add an option that takes the lowest and highest rating."""
    parser.add_argument(option, metavar="LOW..HIGH", type=_scale, help=help)


def add_force(parser: ArgumentParser, more_help: str = "") -> None:
    """Add --force, which every command that writes has."""
    help = f"replace an output that was changed, or that this command didn't write{more_help}"
    parser.add_argument("--force", action="store_true", help=help)


def table_options(arguments: Namespace, name: str) -> dict[str, Any]:
    """The keywords with which to read the table in the argument `name`.

    A command may name several tables. Each option goes to the first that it can be meant for,
    but --encoding, which changes nothing for UTF-8, goes to all.
    """
    given = {it: value for it in _OPTIONS if (value := getattr(arguments, it, None)) is not None}
    named = {it: getattr(arguments, it, None) for it in _TABLES}
    if not Path(named["gold"] or "").is_file():  # a column or a seeder
        del named["gold"]
    tables = {it: str(path) for it, path in named.items() if path}
    workbooks = [it for it, path in tables.items() if re.search(r"(?i)\.xls[xmb]\b", path)]
    others = [it for it in tables if it not in workbooks]
    takers = {
        "sheet": [*workbooks, *tables],
        "header": [*tables],
        "delimiter": [*others, *tables],
        "encoding": [name],
    }
    return {option: value for option, value in given.items() if takers[option][:1] == [name]}


def refuse_unused_table_options(arguments: Namespace) -> None:
    """For a command whose target is a recipe, which says by itself how to read its tables."""
    if not any(getattr(arguments, it, None) for it in _TABLES if it != "target"):
        for option in table_options(arguments, "target"):
            raise ConnoteError(
                f"The command names no table for the option '{option}'. For the seeds in a recipe,"
                f" give --set seeds.{option}=…, and for corrections, corrections_table.{option}."
            )


def _scale(text: str) -> Scale:
    try:
        low, high = map(float, text.split(".."))
    except ValueError:
        raise ArgumentTypeError(f"'{text}' is not a scale such as 1..9") from None
    check_scale((low, high))
    return low, high


def _delimiter(text: str) -> str:
    return "\t" if text.lower() in ("tab", "\\t") else text
