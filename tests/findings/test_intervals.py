"""Simulations with a known truth. `pytest -rP` shows how often each interval covered it."""

import numpy as np
import pytest
import scipy

from connote_findings import shares
from connote_findings.groups import Groups
from connote_findings.means import Moments, clearest_split
from connote_findings.measures import Measure

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # 0 / 0 is NaN on purpose

RUNS = 4_000
POOR = np.array([[0.55, 0.3, 0.1, 0.05], [0.2, 0.55, 0.2, 0.05], [0.1, 0.25, 0.6, 0.05]])
GOOD = np.array([[0.93, 0.05, 0.02, 0], [0.05, 0.9, 0.05, 0], [0.01, 0.04, 0.95, 0]])
"""For each true class, the chance of each label that a lexicon gives."""


def moments_of(scores, count=1):
    """Those of `count` equal stretches of the scores."""
    groups = np.repeat(np.arange(count), len(scores) // count)
    return Moments.of_texts(np.ones(len(scores)), np.array(scores)).merged(groups, count)


def samples(random, size, positive, runs=RUNS):
    """Skewed scores like real ones, 40% of them zero: each run's moments, and the true mean."""
    signs = random.choice([1, 0, -1], runs * size, p=[positive, 0.4, 0.6 - positive])
    scores = signs * random.beta(2, 3, runs * size)
    moments = moments_of(scores, runs)
    return moments, 0.4 * (2 * positive - 0.6)


def coverage(intervals, truth):
    share = ((intervals[..., 0] <= truth) & (truth <= intervals[..., 1])).mean(0)
    print("covered", share.round(3))
    return share


@pytest.mark.parametrize("positive", [0.3, 0.55])
@pytest.mark.parametrize("size", [20, 200])
def test_means_are_covered(size, positive):
    moments, truth = samples(np.random.default_rng(1), size, positive)
    assert coverage(moments.interval(0.1), truth) == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("sizes", [(20, 20), (20, 300)])
def test_differences_are_covered(sizes):
    random = np.random.default_rng(2)
    (ours, here), (theirs, there) = samples(random, sizes[0], 0.5), samples(random, sizes[1], 0.2)
    assert coverage(ours.minus(theirs)[1], here - there) == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("size", [50, 1_000])
def test_shares_are_covered(size):
    truth = np.array([0.5, 0.3, 0.15, 0.05])
    counts = np.random.default_rng(3).multinomial(size, truth, RUNS)
    covered = coverage(shares.share_intervals(counts), truth)
    # Counts are whole, so the coverage of any interval swings with the size and the share.
    assert covered.mean() == pytest.approx(0.95, abs=0.015)
    assert covered.min() > 0.92


@pytest.mark.parametrize("labelled", [20, 100, 500])
@pytest.mark.parametrize("errors", [POOR, GOOD], ids=["poor", "good"])
def test_corrected_shares_are_unbiased_and_covered(errors, labelled, monkeypatch):
    monkeypatch.setattr(shares, "_DRAWS", 800)
    random, truth = np.random.default_rng(4), np.array([0.6, 0.25, 0.15])
    chances, found = (truth[:, None] * errors).ravel(), []
    for _ in range(400):
        checked, rest = (random.multinomial(it, chances).reshape(3, 4) for it in (labelled, 2_000))
        found.append(shares.corrected_shares((checked + rest).sum(0), checked))
    corrected, intervals = map(np.array, zip(*found, strict=True))
    assert corrected.mean(0) == pytest.approx(truth, abs=0.015)
    most = 0.995 if labelled == 20 else 0.975  # Few labels can't show that errors are rare.
    assert 0.925 < coverage(intervals, truth).mean() < most


def test_a_steady_tone_is_seldom_said_to_change():
    random = np.random.default_rng(5)
    splits = [clearest_split(samples(random, 15, 0.45, runs=12)[0]) for _ in range(400)]
    assert 0 < np.mean([it.p < 0.05 for it in splits]) < 0.06


def test_a_random_sample_is_seldom_taken_for_an_uneven_one():
    sizes = np.array([5_000, 900, 90, 10])
    drawn = np.random.default_rng(6).multinomial(200, sizes / sizes.sum(), 300)
    assert np.mean([shares.is_uneven(it, sizes) for it in drawn]) < 0.02
    assert shares.is_uneven(np.array([95, 95, 8, 2]), sizes)


def test_a_small_group_that_varies_is_judged_by_welchs_error():
    first, second = [0.1, 0.5, -0.2, 0.9], [-0.3, -0.1, 0, -0.6, -0.2, 0.1]
    welch = scipy.stats.ttest_ind(first, second, equal_var=False).statistic
    [p] = moments_of(first).minus(moments_of(second)).p
    assert p == pytest.approx(2 * scipy.stats.t.sf(welch, 3))


def test_a_small_group_that_hardly_varies_is_judged_by_shuffling():
    random = np.random.default_rng(7)
    first, second = random.normal(0, 0.001, 30), random.normal(0.1, 0.3, 300)
    shuffled = scipy.stats.permutation_test(
        (first, second), lambda a, b, axis: a.mean(axis) - b.mean(axis), random_state=random
    )
    [p] = moments_of(first).minus(moments_of(second)).p
    assert p == pytest.approx(shuffled.pvalue, abs=0.015)


def test_rows_that_share_their_texts_mood_are_covered():
    """Texts of 1 to 12 rows, each row on one of two topics that differ by 0.1."""
    random, means, gaps = np.random.default_rng(8), [], []
    for _ in range(1_000):
        texts = np.repeat(np.arange(60), random.integers(1, 13, 60))
        topics = Groups(["a", "b"], random.integers(0, 2, len(texts)))
        leaning = random.normal(0, 0.3, (60, 2)) @ [[1, -0.5], [0, 1]]
        scores = leaning[texts, topics.codes] + 0.1 * topics.codes
        means.append(Measure(scores, texts).describe(topics)[0]["interval"])
        gaps.append(Measure(scores, texts).against_the_rest(topics).interval[1])
    assert coverage(np.array(means), 0) == pytest.approx(0.95, abs=0.02)
    assert coverage(np.array(gaps), 0.1) == pytest.approx(0.95, abs=0.02)


def test_wilsons_interval_is_scipys():
    expected = [scipy.stats.binomtest(it, 9).proportion_ci(method="wilson") for it in (0, 2, 7)]
    assert shares.share_intervals(np.array([0, 2, 7])) == pytest.approx(np.array(expected))


def test_equal_scores_claim_no_certainty():
    equal = moments_of([0.1] * 3)
    assert np.isnan([*equal.interval(0)[0], *equal.minus(equal).p]).all()
    assert equal.interval(0.09)[0] == pytest.approx([0.1 - 0.43027, 0.1 + 0.43027], abs=1e-4)
