from datetime import date

import pytest

from connote import ConnoteError
from connote_findings import dates


def read(*cells, order=None, language="en"):
    return dates.read_dates(list(map(dates.without_clock, cells)), str, order, language)


@pytest.mark.parametrize(
    "cell",
    [
        "2024-03-31",
        "2024-03-31T23:59:59.5-08:00",
        "2024-03-31 00:00:00",
        "2024/3/31 9:05",
        "20240331",
        "31/03/2024",
        "3/31/2024 11:15 PM",
        "31.03.2024 14.30",
        "31. 3. 2024",
        "31-Mar-24",
        "31MAR2024",
        "March 31st, 2024",
        "March 31, 2024 at 2:15 p.m.",
        "Sun, 31 Mar 2024 10:00:00 GMT",
        "Sun Mar 31 20:19:24 +0000 2024",
        "31 de marzo de 2024",
        "31. März 2024",
        "31 Mart 2024 Pazar",
        "31 марта 2024 г.",
        "31 مارس 2024",
        "٣١/٠٣/٢٠٢٤",
        "2024年3月31日",
        "2024년 3월 31일",
        "1711929599",
        "1711843200000",
    ],
)
def test_a_day_as_people_write_it(cell):
    assert read(cell) == [(date(2024, 3, 31), "day")]


@pytest.mark.parametrize(
    ("cell", "month", "period"),
    [
        ("2024-04", 4, "month"),
        ("4/2024", 4, "month"),
        ("April 2024", 4, "month"),
        ("2024年4月", 4, "month"),
        ("Q2 2024", 4, "quarter"),
        ("2024T2", 4, "quarter"),
        ("T2 2024", 4, "quarter"),
        ("2T24", 4, "quarter"),
        ("2024K2", 4, "quarter"),
        ("2024q2", 4, "quarter"),
        ("2024年第2季度", 4, "quarter"),
        ("2024m4", 4, "month"),
        ("2024-M04", 4, "month"),
        ("202404", 4, "month"),
        ("2024h2", 7, "half-year"),
        ("2024w14", 4, "week"),
        ("KW 14/2024", 4, "week"),
        ("2024-04-01/2024-04-07", 4, "week"),
        ("2024-W14", 4, "week"),
        ("2024", 1, "year"),
        ("2024.0", 1, "year"),
    ],
)
def test_a_longer_period(cell, month, period):
    assert read(cell) == [(date(2024, month, 1), period)]


def test_an_ambiguous_day_and_month_is_a_question():
    with pytest.raises(ConnoteError, match=r"dmy if it is 01 February .* mdy if it is 02 January"):
        read("05/05/2024", "01/02/2024")
    assert read("01/02/2024", order="mdy")[0].day == date(2024, 1, 2)
    assert read("01/02/03", order="ymd")[0].day == date(2001, 2, 3)


def test_one_clear_date_settles_the_column():
    assert read("01/02/2024", "13/02/2024")[0].day == date(2024, 2, 1)
    assert read("01/02/2024", "02/13/2024")[0].day == date(2024, 1, 2)


def test_a_month_that_depends_on_the_language_is_a_question():
    with pytest.raises(ConnoteError, match="depends on the language"):
        read("5 listopada 2024")
    assert [read("5 listopada 2024", language=it)[0].day.month for it in ("pl", "hr")] == [11, 10]


@pytest.mark.parametrize(
    "cells",
    [
        ["13/02/2024", "02/13/2024"],
        ["2024-02-30"],
        ["yesterday"],
        ["45382"],
        ["2823"],
        ["768"],
        ["2024.1"],
        ["2024T5"],
        ["2024S1"],
        ["2024P3"],
        ["sem 1 2024", "sem 2 2024"],
        ["31 March"],
        ["tháng 3 2024"],
    ],
)
def test_what_is_no_date_is_refused(cells):
    with pytest.raises(ConnoteError, match="is no date"):
        read(*cells)


@pytest.mark.parametrize(
    ("last", "period"), [("2020-01-20", "day"), ("2020-03-01", "month"), ("2030-01-01", "year")]
)
def test_the_period_suits_the_span(last, period):
    assert dates.period_for(read("2020-01-01", last), None) == period


def test_mondays_alone_are_weeks():
    assert dates.period_for(read("2024-01-29", "2024-03-25"), None) == "week"


def test_school_years_are_not_taken_for_months():
    with pytest.raises(ConnoteError, match="span of two years"):
        read("2009/10", "2010/11")


def test_no_period_is_shorter_than_the_dates_tell():
    with pytest.raises(ConnoteError, match="only the year"):
        dates.period_for(read("2024-05-01", "2023"), "month")


def test_weeks_are_isos():
    day = date(2021, 1, 3)
    assert (dates.PERIODS["week"](day), dates.start_of(day, "week")) == ("2020-W53", "2020-12-28")
