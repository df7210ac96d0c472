import itertools
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.ensemble import VotingClassifier
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_checks

import connote
from connote.estimator import PolarityClassifier

THINGS = ["phone", "lamp", "kettle", "radio", "camera", "clock", "fan", "mixer", "drill", "oven"]
# The list knows *good* and *bad*. Only labels can teach that *sturdy* is good and *flimsy* bad.
WORDS = [["bad", "flimsy"], ["grey", "square"], ["good", "sturdy"]]


def corpus(*labels):
    """Texts, with a label each for the negative ones, perhaps the neutral, and the positive."""
    groups = WORDS if len(labels) == 3 else WORDS[::2]
    pairs = [
        (f"{owner} {thing} is {word}", label)
        for owner, thing in itertools.product(["my", "the"], THINGS)
        for words, label in zip(groups, labels, strict=True)
        for word in words
    ]
    return tuple(map(list, zip(*pairs, strict=True)))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("estimator") / "list.tsv"
    path.write_text("word\tscore\ngood\t0.8\nbad\t-0.8\nawful\t-1\nsuperb\t1\n")
    connote.load(path, "en").save(path.with_name("en.tsv"))
    return path.with_name("en.tsv")


@pytest.fixture
def classifier(saved):
    return PolarityClassifier(connote.load(saved))


@pytest.mark.parametrize(
    "labels",
    [
        ("negative", "neutral", "positive"),
        ("NEG", "Pos"),
        (0, 1),
        (False, True),
        (-1, 0, 1),
        (0, 1, 2),
        (1.0, 3.0, 5.0),
        ("2", "10"),
    ],
)
def test_it_learns_new_words_and_answers_in_the_labels_it_was_given(classifier, labels):
    texts, given = corpus(*labels)
    assert classifier.fit(texts, given) is classifier
    assert classifier.classes_.tolist() == sorted(labels)
    predicted = classifier.predict(["a flimsy chair", "a sturdy chair", "awful", "zzz", None])
    assert predicted.tolist()[:3] == [labels[0], labels[-1], labels[0]]
    assert set(predicted.tolist()) <= set(labels)
    assert predicted.dtype == np.array(given).dtype
    assert "sturdy" not in classifier.target


def test_stars_of_one_polarity_are_told_apart_by_score(classifier):
    words = ["awful", "not good", "grey", "slightly good", "very superb"]
    texts = [f"the {thing} is {word}" for thing in THINGS for word in words]
    classifier.fit(texts, [1, 2, 3, 4, 5] * 10)
    assert classifier.predict(texts[:5]).tolist() == [1, 2, 3, 4, 5]


def test_it_predicts_its_lexicons_polarity(classifier):
    texts, labels = corpus("negative", "neutral", "positive")
    polarities = [it.polarity for it in classifier.fit(texts, labels).lexicon_.apply(texts)]
    assert classifier.predict(texts).tolist() == [
        it.replace("unknown", "neutral") for it in polarities
    ]
    best = classifier.decision_function(texts).argmax(axis=1)
    assert classifier.classes_[best].tolist() == classifier.predict(texts).tolist()


def test_the_decision_function_ranks_beyond_the_usual_text_of_a_class(classifier):
    classifier.fit(*corpus("negative", "neutral", "positive"))
    rising = ["very awful, very bad", "the fan is bad", "grey", "the fan is good", "very superb!"]
    negative, neutral, positive = classifier.decision_function(rising).T
    assert (np.diff(positive) > 0).all()
    assert (np.diff(negative) < 0).all()
    assert neutral.argmax() == 2


@pytest.mark.parametrize("labels", [("-", "+"), ("-", "neutral", "+"), ("poor", "fair", "good")])
def test_the_order_of_renumbered_classes_is_learnt_from_the_texts(classifier, labels):
    texts, given = corpus(*labels)
    voting = VotingClassifier([("connote", classifier)]).fit(texts, given)
    assert voting.predict(texts).tolist() == given


def test_calibration_on_renumbered_classes(classifier):
    texts, given = corpus("-", "+")
    calibrated = CalibratedClassifierCV(classifier, cv=2, ensemble=False).fit(texts, given)
    assert calibrated.predict(texts).tolist() == given


def test_numbers_keep_their_order_where_the_texts_show_none(classifier):
    texts = [f"the {thing} is {word}" for thing in THINGS for word in ("flimsy", "sturdy")] * 2
    texts = [f"{text} {number}" for number, text in enumerate(texts)]
    texts[0] += ", but good"
    lexicon = classifier.fit(texts, [0, 1] * 20).lexicon_
    assert lexicon["flimsy"].score < 0 < lexicon["sturdy"].score


def test_the_manuals_line_for_pandas_suits_any_index_and_keeps_a_score(classifier):
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")
    [line] = re.findall(r"^reviews = reviews\..*", manual, re.MULTILINE)
    parts = [pd.DataFrame({"text": [text], "score": [7]}) for text in ("good", "bad", None)]
    names = {"reviews": pd.concat(parts), "lexicon": classifier.target}
    exec(line, names)
    assert names["reviews"]["connote_polarity"].tolist() == ["positive", "negative", "unknown"]
    assert names["reviews"]["score"].tolist() == [7, 7, 7]


def test_it_fits_without_labels(classifier):
    predicted = classifier.fit(corpus(0, 1)[0]).predict(["good", "bad", "zzz"])
    assert predicted.tolist() == ["positive", "negative", "neutral"]


def test_cross_validation_and_a_search_among_targets(saved):
    texts, labels = corpus("negative", "positive")
    classifier = PolarityClassifier(str(saved))
    assert cross_val_score(classifier, texts, labels, cv=2, scoring="roc_auc").min() == 1
    search = GridSearchCV(PolarityClassifier(), {"target": [saved]}, cv=2).fit(texts, labels)
    assert search.best_score_ == 1


def test_a_pipeline_from_a_table_to_probabilities(classifier):
    texts, labels = corpus(0, 1)
    table = pd.DataFrame({"id": range(len(texts)), "text": texts})
    pipeline = make_pipeline(
        make_column_transformer(("passthrough", ["text"])), CalibratedClassifierCV(classifier, cv=2)
    )
    chances = pipeline.fit(table, labels).predict_proba(table)[:, 1]
    assert (chances > 0.5).tolist() == labels


def test_a_pickle_is_fitted_and_a_clone_is_not(classifier):
    texts, labels = corpus(0, 1)
    classifier.fit(pd.Series(texts), pd.Series(labels))
    assert pickle.loads(pickle.dumps(classifier)).predict(texts).tolist() == labels
    assert is_classifier(clone(classifier))
    with pytest.raises(NotFittedError):
        clone(classifier).predict(texts)


@pytest.mark.parametrize(
    "check",
    [
        "check_estimator_cloneable",
        "check_no_attributes_set_in_init",
        "check_parameters_default_constructible",
        "check_do_not_raise_errors_in_init_or_set_params",
        "check_get_params_invariance",
        "check_set_params",
        "check_mixin_order",
        "check_estimator_repr",
    ],
)
def test_scikit_learns_checks_that_need_no_table_of_numbers(check):
    getattr(estimator_checks, check)("PolarityClassifier", PolarityClassifier())


@pytest.mark.parametrize(
    ("labels", "message"), [(("spam", "ham"), "is not a label"), ((1, 1), "only one class")]
)
def test_labels_that_give_no_order_are_refused(classifier, labels, message):
    with pytest.raises(connote.ConnoteError, match=message):
        classifier.fit(*corpus(*labels))


def test_connote_works_without_any_optional_library(saved):
    program = f"""
import sys
sys.modules.update(dict.fromkeys(["sklearn", "pandas", "polars", "pyarrow", "dask"]))
from connote import *
from connote.cli import main
assert load({str(saved)!r}).apply("good").polarity == "positive"
sys.exit(main(["plugins"]))
"""
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
