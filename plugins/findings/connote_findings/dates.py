"""Dates as people write them, and the periods that they fall in."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from connote import ConnoteError

PERIODS: dict[str, Callable[[date], str]] = {
    "day": date.isoformat,
    "week": lambda day: "{:04}-W{:02}".format(*day.isocalendar()),
    "month": lambda day: day.isoformat()[:7],
    "quarter": lambda day: f"{day.year:04}-Q{(day.month + 2) // 3}",
    "half-year": lambda day: f"{day.year:04}-H{(day.month + 5) // 6}",
    "year": lambda day: day.isoformat()[:4],
}
"""From the shortest to the longest, each with what it calls the period of a day."""
ORDERS = ("dmy", "mdy", "ymd")

_CLOCK = re.compile(
    r"(?:T|(?<![\d.]))\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[AaPp]\.?[Mm]\b\.?)?"
    r"\s*(?:[A-Z]{1,5}(?![a-z]))?(?:[-+]\d\d?(?::?\d\d)?)?|(?<=\.\d{4}) \d\d?\.\d\d(?:\.\d\d)?$"
)
_NUMERIC_DATE = re.compile(r"\d{1,4}+[-/.]\d\d?[-/.]\d{1,4}+(?=[ T]\d\d?[:.]|$)")
_UNIX_TIME = re.compile(r"(\d{9,10})(?:\.\d+)?|(\d{9,10})\d{3}(?:\.0)?")
_WORD = re.compile(r"[^\d\s.,/()\u200e\u200f،年月년월-]+")
_PERIOD_MARKS = {
    "week": "w|wk|week|kw|cw",
    "month": "m|month",
    "quarter": "q|qtr|quarter|t|trim|k|kv|季度|분기",
    "half-year": "h",
}
"""What stands beside a period's number in its year. An S may be for a semester or a *semaine*."""
_YEAR_FIRST = r"(?P<year>\d{{4}})[\W_年년第]*(?:(?:{0})\W*(?P<a>\d\d?)|(?P<b>\d\d?)\W*(?:{0}))"
_YEAR_LAST = r"(?:(?:{0})\W*(?P<a>\d\d?)\W+|(?P<b>\d\d?)\W*(?:{0})\W*)(?P<year>\d{{4}}|\d\d)"
_NUMBERED_PERIODS = [
    (period, re.compile(layout.format(marks), re.IGNORECASE))
    for period, marks in _PERIOD_MARKS.items()
    for layout in (_YEAR_FIRST, _YEAR_LAST)
]
_SHORTEST_NAME = 4
_YEARS = range(1000, 2200)
"""A number outside them is rather a program's count of weeks or months."""
_LONGEST_SPANS = {"day": 31, "month": 6 * 366}
"""In days. Unless the user chooses, the period is the first that suits the span, or the year."""


class Dated(NamedTuple):
    """The first day that a date covers, and how much it covers."""

    day: date
    period: str = "day"


def without_clock(cell: str) -> str:
    """The date alone, so that a million moments make few distinct cells. Unix times are in UTC.

    >>> without_clock("Wed Oct 10 20:19:24 +0000 2018"), without_clock("1700000000")
    ('Wed Oct 10  2018', '2023-11-14')
    """
    if numeric := _NUMERIC_DATE.match(cell):
        return numeric[0]
    if unix := _UNIX_TIME.fullmatch(cell := cell.strip()):
        return str(date(1970, 1, 1) + timedelta(int(unix[1] or unix[2]) // 86_400))
    return _CLOCK.sub("", cell)


def read_dates(
    cells: Sequence[str], where: Callable[[str], str], order: str | None, language: str
) -> list[Dated]:
    """A column's distinct cells as dates. One order of day, month and year must suit them all."""
    if all(_is_two_years(cell) for cell in cells):
        raise ConnoteError(
            f"{where(cells[0])}: '{cells[0]}' may be a month or a span of two years. Write a month"
            " as 2010m11, or compare the spans with --by."
        )
    months = _months(cells, where, language)
    readings = {
        it: [_dated(cell, it, months.get(cell)) for cell in cells]
        for it in ([order] if order else ORDERS)
    }
    best = min(readings.values(), key=lambda it: it.count(None))
    if None in best:
        cell = cells[best.index(None)]
        if re.fullmatch(r"-?\d{1,6}([.,]\d+)?", cell):
            raise ConnoteError(
                f"{where(cell)}: '{cell:.40}' is no date. If it is a program's count of days, weeks"
                " or months, or a year with a fraction, format the column as dates and save the"
                " file again."
            )
        raise ConnoteError(
            f"{where(cell)}: '{cell:.40}' is no date, or is not in the order of the others. Write"
            " it as 2024-03-31, 2024-W13, 2024-03 or 2024-Q1, or leave the cell empty."
        )
    fitting = {name: dates for name, dates in readings.items() if None not in dates}
    for place, cell in enumerate(cells):
        days = {it.day: name for name, dates in fitting.items() if (it := dates[place])}
        if len(days) > 1:
            choices = (f"--date-order {name} if it is {day:%d %B %Y}" for day, name in days.items())
            raise ConnoteError(
                f"{where(cell)}: which day is '{cell}'? Give {', or '.join(choices)}."
            )
    return list(filter(None, best))


def period_for(dates: Sequence[Dated], asked: str | None) -> str:
    """The length of period to report by, which is never shorter than the dates tell."""
    lengths = list(PERIODS)
    shortest = max((it.period for it in dates), key=lengths.index)
    if asked and lengths.index(asked) < lengths.index(shortest):
        raise ConnoteError(f"Some dates tell only the {shortest}. Give --period {shortest}.")
    days = {dated.day for dated in dates}
    if shortest == "day" and len(days) > 1 and not any(day.weekday() for day in days):
        shortest = "week"  # Programs write a week as its Monday.
    span = (max(days) - min(days)).days
    suited = next((name for name, most in _LONGEST_SPANS.items() if span <= most), "year")
    return asked or (suited if shortest == "day" else shortest)


def start_of(day: date, period: str) -> str:
    """The first day of a day's period."""
    name_of = PERIODS[period]
    while day > date.min and name_of(day - timedelta(1)) == name_of(day):
        day -= timedelta(1)
    return day.isoformat()


def _dated(cell: str, order: str, month: int | None) -> Dated | None:
    numbers = re.findall(r"\d+", re.sub(r"^(\d{4}|\d{6}|\d{8})\.0$", r"\1", cell))
    sizes = list(map(len, numbers))
    with suppress(ValueError, OverflowError):
        if numbered := _numbered_period(cell):
            return numbered
        if sizes == [4, 2, 2] * 2:  # as pandas writes a week
            first, last = map(date.fromisoformat, cell.split("/"))
            return Dated(first, "week") if (last - first).days == 6 else None
        if month and sizes == [4]:
            return Dated(date(int(numbers[0]), month, 1), "month")
        if month and len(numbers) == 2:
            day, year = sorted(numbers, key=len)
            return Dated(date(_year(year), month, int(day)))
        if len(numbers) == 3:
            if sizes[0] == 4 or (sizes[2] == 4 and order == "ymd"):
                order = "ymd" if sizes[0] == 4 else ""
            parts = dict(zip(order, numbers, strict=True))
            return Dated(date(_year(parts["y"]), int(parts["m"]), int(parts["d"])))
        if _WORD.search(cell) or re.fullmatch(r"\d{4}[.,][1-9]", cell):
            return None
        if sizes == [8]:
            return Dated(date.fromisoformat(numbers[0]))
        if sizes == [6] and numbers[0].startswith(("19", "20")):
            return Dated(date(int(numbers[0][:4]), int(numbers[0][4:]), 1), "month")
        if sizes == [4] and int(numbers[0]) in _YEARS:
            return Dated(date(int(numbers[0]), 1, 1), "year")
        if sorted(sizes) in ([1, 4], [2, 4]):
            number, year = sorted(numbers, key=len)
            return Dated(date(int(year), int(number), 1), "month")
    return None


def _is_two_years(cell: str) -> bool:
    found = re.fullmatch(r"\d\d(\d\d)/(\d\d)", cell)
    return found is not None and int(found[2]) == (int(found[1]) + 1) % 100


def _numbered_period(cell: str) -> Dated | None:
    """Such as 2024T1, Q1 2024 or Stata's 2024m1. Weeks are numbered as ISO does."""
    for period, pattern in _NUMBERED_PERIODS:
        if found := pattern.fullmatch(cell):
            year, number = _year(found["year"]), int(found["a"] or found["b"])
            if period == "week":
                return Dated(date.fromisocalendar(year, number, 1), period)
            months = {"month": 1, "quarter": 3, "half-year": 6}[period]
            return Dated(date(year, months * (number - 1) + 1, 1), period)
    return None


def _year(digits: str) -> int:
    """Two digits mean 1969 to 2068, as in POSIX."""
    if len(digits) not in (2, 4):
        raise ValueError(digits)
    return int(digits) if len(digits) == 4 else 1969 + (int(digits) - 69) % 100


def _months(cells: Sequence[str], where: Callable[[str], str], language: str) -> dict[str, int]:
    """Each named month, read in `language`, English or the language that explains most."""
    words = {
        cell: found
        for cell in cells
        if len(re.findall(r"\d+", cell)) < 3
        and not any(pattern.fullmatch(cell) for _, pattern in _NUMBERED_PERIODS)
        and (found := _WORD.findall(cell.casefold()))
    }
    if not words:
        return {}
    from babel import localedata

    def read_in(code: str) -> tuple[tuple[int, int], dict[str, int]]:
        """How many cells and letters the language explains, and its reading."""
        names = _month_names(code)
        # A weekday may be spelled like a month, as Spanish `mar` is. It comes first, so it loses.
        found = {cell: word for cell in words for word in words[cell] if word in names}
        explained = len(found), sum(map(len, found.values()))
        return explained, {cell: names[word] for cell, word in found.items()}

    for _, months in map(read_in, filter(localedata.exists, (language, "en"))):
        if len(months) == len(words):
            return months
    every = [read_in(it) for it in sorted(localedata.locale_identifiers()) if it.isalpha()]
    most, best = max(every, key=itemgetter(0))
    if len(set(best.values())) == 1 and most[1] < _SHORTEST_NAME * len(best):
        return {}  # Some language has a month like the `sem` of `sem 1 2024`.
    for cell in words if len(best) == len(words) else ():
        if any(explained == most and it[cell] != best[cell] for explained, it in every):
            raise ConnoteError(
                f"{where(cell)}: the month in '{cell:.40}' depends on the language. Give --target."
            )
    return best


@cache
def _month_names(language: str) -> dict[str, int]:
    """The words that name one month only, which leaves out those for "of" and "month"."""
    from babel.dates import get_month_names

    months = defaultdict(set, {"sept": {9}} if language == "en" else {})
    for width in ("wide", "abbreviated"):
        for context in ("format", "stand-alone"):
            for number, name in get_month_names(width, context, language).items():
                for word in _WORD.findall(name.casefold()):
                    months[word].add(number)
    return {word: min(numbers) for word, numbers in months.items() if len(numbers) == 1}
