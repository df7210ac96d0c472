"""Files with several rows from one text, and with further columns."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from connote_findings.report import report


@pytest.fixture
def reviews(scored):
    """200 texts praise the food. Every other also judges the service, which is bad in the north."""
    random, rows = np.random.default_rng(0), []
    for number in range(200):
        branch, year = ("north", "south")[number // 2 % 2], 2020 + number // 50
        topics = {"food": 0.4 if year < 2022 else 0.2}
        if number % 2:
            topics["service"] = -0.4 if branch == "north" else 0.1
        for topic, mean in topics.items():
            score = round(random.normal(mean, 0.1), 3)
            polarity, word = ("positive", "fine") if score > 0 else ("negative", "rude")
            counts = 9, int(score > 0), int(score < 0)
            text = f"review {number}: fine or rude"
            rows.append([text, branch, year, topic, score, polarity, *counts, f"{word} {score:+}"])
    header = "text branch year topic score polarity tokens positive negative words"
    return scored(**dict(zip(header.split(), zip(*rows, strict=True), strict=True)))


def test_topics_are_compared_by_default(reviews, figures, connote_command):
    found = figures(reviews)
    food, service = found["topics"]
    assert (found["all"]["texts"], found["all"]["rows"]) == (200, 300)
    assert (food["raised"], service["raised"]) == (1, 0.5)
    assert (food["mean"], service["mean"]) == pytest.approx((0.3, -0.15), abs=0.02)
    assert service["difference"]["words"][0]["word"] in ("fine", "rude")
    assert "cluster" in found["methods"]
    assert "food is more positive than service" in " ".join(
        connote_command("report", reviews).out.split()
    )


def test_topics_by_group_and_over_time(reviews):
    findings = report(reviews, by="branch", time="year")
    food, service = findings.figures["topics"]
    assert service["groups"][0]["difference"]["mean"] == pytest.approx(-0.5, abs=0.05)
    assert service["groups"][0]["difference"]["p"] < 0.001
    assert food["groups"][0]["difference"]["p"] > 0.05
    assert (food["change"]["from"], food["change"]["p"] < 0.001) == ("2022", True)
    assert service["change"]["p"] > 0.05
    page = findings.to_html()
    assert "service: south" in page
    assert page.count("<svg") == 4
    labels = {text.text for text in ElementTree.fromstring(findings.to_svg()).findall(".//{*}text")}
    assert {"food", "service", "Texts that raise the topic, in percent"} <= labels


def test_a_text_tells_no_more_for_having_many_rows(scored, figures):
    scores, groups = [0.1, 0.5, -0.2, 0.4, 0.3, -0.6], list("aaabbb")
    once = figures(scored(text=range(6), g=groups, score=scores), "--by=g")["groups"][0]
    text, g, score = (np.repeat(column, 5) for column in (range(6), groups, scores))
    path = scored(text=text, g=g, start=[0] * 30, end=[1] * 30, score=score)
    often = figures(path, "--by=g")["groups"][0]
    assert (often["texts"], often["rows"]) == (3, 15)
    for key in "interval", "p":
        assert often["difference"][key] == pytest.approx(once["difference"][key])
    assert often["interval"] == pytest.approx(once["interval"])
    assert often["shares"]["positive"]["interval"] == pytest.approx(
        once["shares"]["positive"]["interval"]
    )


@pytest.mark.parametrize(
    ("by", "rows", "quote"), [("sentence", 3, "So very bad!"), ("word", 8, "bad")]
)
def test_what_apply_writes_for_parts_of_texts(scored, figures, connote_command, by, rows, quote):
    Path("list.tsv").write_text("word\tscore\ngood\t1\nbad\t-1\n")
    path, target = scored(id=[1, 2], text=["A good day. So very bad!", "Good soup"]), "list.tsv"
    connote_command("apply", target, path, "--language=en", f"--by={by}", "-o", "parts.csv")
    found = figures("parts.csv", "--target", target, "--language=en")
    assert (found["all"]["texts"], found["all"]["rows"]) == (2, rows)
    assert found["examples"]["negative"][0]["text"] == quote
    assert bool(found["lexicon"]) == (by == "sentence")


@pytest.fixture
def emotions(scored):
    return scored(
        text=[f"text {number}" for number in range(60)],
        id=range(60),
        g="ab" * 30,
        year=np.repeat([2020, 2021], 30),
        score=[0.1, 0.1, -0.1, -0.1] * 15,
        anger=[0, 4, 1, 5, 2, 3] * 10,
        emotions=["", "anger"] * 30,
        stars=[5] + [""] * 59,
    )


def test_further_columns_of_numbers_are_shown_too(emotions, figures, connote_command):
    [(name, anger)] = figures(emotions, "--by=g", "--time=year")["dimensions"].items()
    assert (name, [group["mean"] for group in anger["groups"]]) == ("anger", [1, 4])
    assert [period["mean"] for period in anger["periods"]] == [2.5, 2.5]
    assert anger["groups"][0]["difference"]["p"] < 0.001
    assert "in anger" in " ".join(connote_command("report", emotions, "--by=g").out.split())
    assert "anger: b" in report(emotions, by="g", time="year").to_html()


def test_a_dimension_takes_the_place_of_the_score(emotions, connote_command):
    findings = report(emotions, by="g", time="year", dimension="anger")
    higher = findings.figures["groups"][1]
    assert higher["interval"][0] < higher["mean"] == 4 < higher["interval"][1]
    assert "Highest in anger" in findings.to_html()
    out = connote_command("report", emotions, "--by=g", "--dimension=anger").out
    assert "b is higher than a, by 3.000" in " ".join(out.split())


def test_a_dictionarys_category_needs_no_score(scored, figures):
    assert figures(scored(text="ab", work=[10, 20]), "--dimension=work")["all"]["mean"] == 15


def test_the_dimensions_are_the_same_in_a_rearranged_file(scored, figures):
    columns = {
        "id": range(4),
        "text": "abcd",
        "score": [0.5, -0.5] * 2,
        "polarity": ["positive", "negative"] * 2,
        "fear": [0.1, 0.2] * 2,
        "joy": [0.3, 0.4] * 2,
    }
    for order in (columns.items(), reversed(columns.items())):
        assert sorted(figures(scored(**dict(order)))["dimensions"]) == ["fear", "joy"]
