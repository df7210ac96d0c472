"""Scores dealt at random must seldom give any finding. `pytest -rP` shows how often they did."""

import os
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import connote
from connote.texts import read_texts
from connote_findings.report import report

DEALINGS = 200


def findings(figures):
    """Every difference and change that passes its test, wherever it stands."""
    if isinstance(figures, list):
        return [found for part in figures for found in findings(part)]
    if not isinstance(figures, dict):
        return []
    return [figures] * (figures.get("p", 1) < 0.05) + findings(list(figures.values()))


def uneven(random, count, size):
    """A few of the groups get most texts, and many get a handful."""
    chances = 1 / np.arange(1, count + 1) ** random.uniform(0.5, 1.5)
    return random.permutation(count)[random.choice(count, size, p=chances / chances.sum())]


def share_with_a_finding(scored, scores, dealings=DEALINGS):
    """Over reports by 2 to 100 groups, by periods, by both, and by crossed groups."""
    random, found = np.random.default_rng(0), []
    for dealing in range(dealings):
        size = random.choice([60, 300, 1_000])
        path = scored(
            a=uneven(random, random.choice([2, 3, 10, 30, 100]), size),
            b=uneven(random, 3, size),
            year=1980 + uneven(random, random.choice([2, 12, 40]), size),
            score=random.choice(scores, size, replace=False),
        )
        by, time = [("a", None), (None, "year"), ("a", "year"), (["a", "b"], "year")][dealing % 4]
        found.append(bool(findings(report(path, by=by, time=time).figures)))
    print("with a finding:", np.mean(found))
    return np.mean(found)


def piled_at_zero(random, size):
    """Half are within a hair of zero, and praise is commoner than blame."""
    loud = random.choice([1, -1], size, p=[0.8, 0.2]) * random.beta(2, 3, size)
    faint = random.choice([0, 1], size) * random.normal(0, 0.002, size)
    return np.where(random.random(size) < 0.5, loud, faint).round(4)


def test_scores_piled_at_zero(scored):
    assert share_with_a_finding(scored, piled_at_zero(np.random.default_rng(1), 2_000)) <= 0.05


@pytest.mark.real_data
@pytest.mark.parametrize(
    "name", ["texts/en-tweets.csv", "domains/en-films.csv.gz", "domains/en-phrasebank.csv.gz"]
)
def test_real_scores(scored, name):
    texts = islice(read_texts(Path(os.environ["CONNOTE_DATA"], name)), 2_000)
    scores = [text.score for text in english().apply(texts) if text.score is not None]
    assert share_with_a_finding(scored, scores) <= 0.05


@cache
def english():
    return connote.build("en")


def test_a_real_difference_is_found_among_many_groups(scored):
    """A group of 60 among 30 others lies 0.2 higher, which is about 0.6 standard deviations."""
    random, found = np.random.default_rng(2), []
    for _ in range(40):
        group = np.append(np.full(60, -1), uneven(random, 30, 940))
        score = (piled_at_zero(random, 1_000) + 0.2 * (group < 0)).clip(-1, 1)
        path = scored(g=group, year=2000 + uneven(random, 12, 1_000), score=score)
        groups = {
            group["name"]: group for group in report(path, by="g", time="year").figures["groups"]
        }
        found.append(groups["-1"]["difference"]["p"] < 0.05)
    print("found:", np.mean(found))
    assert np.mean(found) >= 0.8


def test_topics_and_further_columns_share_the_error_rate(scored):
    """Each text has one mood for all its rows, and a rare emotion."""
    random, found = np.random.default_rng(3), []
    for _ in range(100):
        text = np.repeat(np.arange(150), random.integers(1, 6, 150))
        anger = random.random((2, 150)) * (random.random((2, 150)) < 0.1)
        path = scored(
            id=text,
            g=uneven(random, 5, 150)[text],
            year=2000 + uneven(random, 6, 150)[text],
            topic=uneven(random, 4, len(text)),
            score=piled_at_zero(random, 150)[text],
            anger=anger[0, text],
            fear=anger[1, text],
        )
        found.append(bool(findings(report(path, by="g", time="year").figures)))
    print("with a finding:", np.mean(found))
    assert np.mean(found) <= 0.05
