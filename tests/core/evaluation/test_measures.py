import math

import attrs
import numpy as np
import pytest
from pytest import approx
from scipy import stats
from sklearn import metrics

from connote import Seed
from connote.evaluation import Comparison, Measures, Predictions
from connote.evaluation.comparison import agreements

CLASSES = ["positive", "neutral", "negative"]


def predictions(true, given, scores=None, ratings=None, words=None):
    signs = {"positive": 1.0, "negative": -1.0, "unknown": math.nan}
    scores = [signs.get(label, 0.0) for label in given] if scores is None else scores
    ratings = [signs.get(label, 0.0) for label in true] if ratings is None else ratings
    words = words or [f"w{i}" for i in range(len(true))]
    columns = words, [""] * len(true), true, ratings, given, scores
    return Predictions(*map(np.array, columns))


def noisy(seed, size=300):
    random = np.random.default_rng(seed)
    ratings = random.uniform(-1, 1, size).round(1)
    scores = (ratings + random.normal(0, 0.5, size)).round(1)
    true, given = (
        np.select([it > 0.3, it > -0.3], CLASSES[:2], "negative") for it in (ratings, scores)
    )
    given = given.astype("U9")
    given[:20], given[20:30], scores[:20] = "unknown", "ambiguous", math.nan
    return predictions(true, given, scores, ratings)


@pytest.mark.parametrize("seed", range(3))
def test_measures_agree_with_scikit_learn_and_scipy(seed):
    said = noisy(seed)
    true, given, scores = said.gold, said.polarity, np.nan_to_num(said.score)
    ours, polar, classified = Measures.of(said), true != "neutral", np.isin(given, CLASSES)
    as_neutral = np.where(classified, given, "neutral")
    precision, recall, _, _ = metrics.precision_recall_fscore_support(true, given, labels=CLASSES)
    wilson = stats.binomtest(int((true == given).sum()), 300).proportion_ci(method="wilson")
    matrix = metrics.confusion_matrix(
        true, np.where(classified, given, "x"), labels=[*CLASSES, "x"]
    )

    assert ours.accuracy == approx(metrics.accuracy_score(true, given))
    assert ours.accuracy_if_classified == approx(np.mean((true == given)[30:]))
    assert ours.interval == approx(tuple(wilson))
    assert ours.coverage == approx(280 / 300)
    assert ours.macro_f1 == approx(metrics.f1_score(true, as_neutral, average="macro"))
    assert ours.kappa == approx(metrics.cohen_kappa_score(true, given))
    assert ours.auc == approx(metrics.roc_auc_score(true[polar] == "positive", scores[polar]))
    assert ours.spearman == approx(stats.spearmanr(scores, said.rating).statistic)
    assert ours.kendall == approx(stats.kendalltau(scores, said.rating).statistic)
    assert list(ours.precision.values()) == approx(precision)
    assert list(ours.recall.values()) == approx(recall)
    assert [list(row.values()) for row in ours.confusion.values()] == matrix[:3].tolist()


def test_sign_is_balanced_and_no_score_earns_half():
    true = ["positive"] * 4 + ["negative", "neutral"]
    given = ["neutral", "negative", "unknown", "positive", "negative", "positive"]
    ours = Measures.of(predictions(true, given, [0.1, -0.5, math.nan, 0.9, -0.4, 0.8]))
    assert ours.sign == approx((2.5 / 4 + 1) / 2)
    assert (ours.majority, ours.baseline) == ("positive", approx(4 / 6))


def test_macro_f1_on_two_classes_has_no_third():
    ours = Measures.of(predictions(["positive", "positive", "negative"], CLASSES))
    assert ours.macro_f1 == approx((2 / 3 + 1) / 2)


@pytest.mark.filterwarnings("error")
def test_what_one_class_leaves_undefined_is_nan():
    ours = Measures.of(predictions(["positive"] * 2, ["positive"] * 2))
    assert ours.accuracy == 1
    undefined = [ours.auc, ours.kappa, ours.spearman, ours.sign, *ours.macro_f1_interval]
    assert np.isnan(undefined).all()


def test_delongs_interval_on_paper():
    # The positives beat 1, 1, 1 and 2/3 of the negatives, which lose to 1, 1 and 3/4 of them.
    true = ["positive"] * 4 + ["negative"] * 3
    ours = Measures.of(predictions(true, true, [9, 8, 7, 3.0, 1, 2, 4]))
    area, (low, high) = ours.auc, ours.auc_interval
    assert area == approx(11 / 12)
    assert (low, high) == (approx(11 / 12 - 1.959964 * math.sqrt(1 / 144 + 1 / 144)), 1)


def test_delongs_paired_test_against_every_pair_of_items():
    ours, theirs = noisy(0), attrs.evolve(noisy(0), score=noisy(0).score + noisy(1).score)

    def wins(said):
        score = np.nan_to_num(said.score)
        return np.sign(score[said.gold == "positive", None] - score[said.gold == "negative"]) / 2

    gains = wins(ours) - wins(theirs)
    error = math.hypot(stats.sem(gains.mean(axis=0)), stats.sem(gains.mean(axis=1)))
    test = Comparison.of_items(ours, theirs.where(np.arange(300)[::-1]), "theirs")
    assert test.auc_difference == approx(gains.mean())
    assert test.auc_p == approx(2 * stats.norm.sf(abs(gains.mean()) / error), rel=1e-6, abs=0)


def test_the_bootstrap_of_counts_is_that_of_rows():
    said = noisy(0, 600)
    codes = np.unique([said.gold, said.polarity], return_inverse=True)[1].reshape(2, -1)
    theirs = stats.bootstrap(
        tuple(codes),
        metrics.cohen_kappa_score,
        paired=True,
        n_resamples=200,
        method="percentile",
        random_state=0,
    )
    assert Measures.of(said).kappa_interval == approx(tuple(theirs.confidence_interval), abs=0.015)


def test_draws_leave_out_words_without_a_class_and_count_alike():
    true = ["positive", "negative", "negative", "negative"]
    first = predictions(true, ["positive", "positive", "ambiguous", "unknown"])
    ours = Measures.of_draws([first, predictions(true, true), predictions(true, ["negative"] * 4)])
    accuracies = [1 / 2, 1, 3 / 4]
    assert (ours.accuracy, ours.evaluated) == approx((3 / 4, 10 / 3))
    assert ours.baseline == approx((1 / 2 + 3 / 4 + 3 / 4) / 3)
    assert ours.interval == approx((stats.ttest_1samp(accuracies, 0).confidence_interval().low, 1))


def test_by_sign_relabels_weak_scores_and_drops_neutral_gold():
    true = ["positive", "negative", "neutral", "negative", "positive"]
    given = ["neutral", "neutral", "neutral", "unknown", "positive"]
    said = predictions(true, given, [0.01, -0.01, 0.1, math.nan, 0]).by_sign()
    assert said.polarity.tolist() == ["positive", "negative", "unknown", "positive"]


def test_the_worst_errors_come_first():
    true = ["positive", "negative", "positive", "positive"]
    said = predictions(true, ["negative", "positive", "positive", "neutral"], [-0.4, 0.9, 1, 0.1])
    assert said.worst(5).word.tolist() == ["w1", "w0"]


def test_mcnemars_test_pairs_words_by_spelling():
    words, true = list("abcdefghij"), ["positive"] * 10
    ours = predictions(true, ["positive"] * 8 + ["negative"] * 2, words=words)
    given = ["positive", "negative", "positive"] + ["negative"] * 7
    theirs = predictions(true, given, words=[*"jihgfedcb", "other"])
    test = Comparison.of_items(ours, theirs, "theirs")
    assert (test.pairs, test.difference) == (9, approx(5 / 9))
    assert test.p == approx(stats.binomtest(6, 7).pvalue)
    assert Comparison.of_items(ours, ours, "ours").p == 1


def test_draws_are_compared_by_a_paired_t_test():
    ours, theirs = [0.6, 0.72, 0.55, 0.8], [0.5, 0.7, 0.58, 0.66]
    assert Comparison.of_draws(ours, theirs, "").p == approx(stats.ttest_rel(ours, theirs).pvalue)


@pytest.mark.filterwarnings("error")
def test_nothing_is_defined_without_a_shared_word():
    ours, theirs = (predictions(["positive"], ["positive"], words=[it]) for it in "ab")
    test = Comparison.of_items(ours, theirs, "theirs")
    [agreement] = agreements({word: [Seed(word, 1, "en")] for word in "ab"})
    assert (test.pairs, agreement.words) == (0, 0)
    assert np.isnan([test.difference, test.auc_p, agreement.agreement, agreement.kappa]).all()
