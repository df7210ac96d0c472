"""Bring ratings to -1..1."""

import math
from collections.abc import Collection

from connote.errors import ConnoteError

Scale = tuple[float, float]

UNIT: Scale = (-1, 1)

ASK_FOR_SCALE = (
    "give the scale: `--set 'seeds.scale=[1,9]'` for seeds, or --scale 1..9 for gold "
    "(corrections take labels, or numbers from -1 to 1)"
)


def check_scale(scale: Scale) -> None:
    low, high = scale
    if not 0 < high - low < math.inf:
        raise ConnoteError(f"The scale {low:g}..{high:g} must run from low to high, as 1..9 does.")


def may_run_from_zero_to_one(numbers: Collection[float]) -> bool:
    """Whether ratings with no stated scale leave it open if 0 is negative or neutral.

    A few labels may well be all `1` or all `0`, and are taken as they stand.
    """
    return all(0 <= number <= 1 for number in numbers) and set(numbers) not in (set(), {0}, {1})


def rescale(number: float, scale: Scale | None, where: str) -> float:
    """The number on -1..1, where it must already be if there is no scale.

    >>> rescale(7, (1, 9), "ratings.csv, line 2")
    0.5
    """
    low, high = scale or UNIT
    if not low <= number <= high:
        advice = "correct it or the scale" if scale else ASK_FOR_SCALE
        raise ConnoteError(f"{where}: {number:g} is outside {low:g}..{high:g}; {advice}.")
    # The formula would round numbers that need no change.
    return number if (low, high) == UNIT else (number - low) / (high - low) * 2 - 1
