"""Numbers, and users' names and texts, as they stand in a table, a sentence or a chart."""

import math
import unicodedata
from collections.abc import Sequence

from connote.reports import excerpt

LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"


def named(name: str, longest: int = 60) -> str:
    """A name among figures. A long one keeps both ends, since either may tell it from others.

    After Arabic or Hebrew, a mark keeps the next figure from joining the name.
    """
    name = excerpt(name, len(name))
    if len(name) > longest:
        name = f"{name[: longest - longest // 3 - 1]}…{name[-(longest // 3) :]}"
    return name + LEFT_TO_RIGHT * any(map(_runs_leftward, name))


def is_right_to_left(text: str) -> bool:
    """By most of its letters. A browser goes by the first, which may be of `RT @name`."""
    letters = [_runs_leftward(letter) for letter in text if letter.isalpha()]
    return sum(letters) > len(letters) / 2


def signed(value: float) -> str:
    """To three places, and a dash if it is undefined."""
    return "-" if math.isnan(value) else f"{round(value, 3) + 0.0:+.3f}"


def small(value: float) -> str:
    """To three places, or to its first digit that is not zero.

    >>> small(0.0123), small(-0.000042)
    ('+0.012', '-0.00004')
    """
    return f"{value:+.{max(3, -math.floor(math.log10(abs(value))))}f}"


def span(ends: Sequence[float]) -> str:
    """An interval."""
    return "-" if math.isnan(ends[0]) else " to ".join(map(signed, ends))


def listing(names: Sequence[str]) -> str:
    """Such as `a, b and c`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _runs_leftward(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")
