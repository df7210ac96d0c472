import random

import attrs
import numpy as np
import pandas as pd
import pytest

import connote
from connote_texts.adapting import sample
from connote_texts.adapting.adaptation import adapt


def weight(lexicon, word):
    return lexicon.read([word])[0].tokens[0].weight


def test_without_labels_it_learns_opinions_and_phrases_and_quiets_topics(general, reviews):
    texts, _ = reviews(1000, ["comfy"], ["mouldy", "paper thin"])
    adapted = general.adapt(iter(texts))
    learnt = [adapted[it] for it in ("comfy", "mouldy", "paper thin")]
    assert [it.polarity for it in learnt] == ["positive", "negative", "negative"]
    assert {it.basis for it in learnt} == {"corpus"}
    assert learnt[0].details["corpus_texts"] == len({it for it in texts if "comfy" in it})
    said = adapted.apply(["The bed was comfy.", "The bed was not comfy.", "It was a murder."])
    assert [it.polarity for it in said] == ["positive", "negative", "neutral"]
    assert general.apply("It was a murder.").polarity == "negative"
    assert adapted["room"] == general["room"]


@pytest.mark.parametrize("with_labels", [False, True])
def test_corrections_names_and_who_people_are_hold(general, reviews, with_labels):
    predictive = "cheap", "Italian", "oslo", "like Rose", "Zoltan. Zoltan", "ada quill"
    texts, labels = reviews(600, ["comfy"], predictive)
    adapted = general.adapt(texts, labels if with_labels else None)
    assert adapted["comfy"].polarity == "positive"
    assert adapted["cheap"] == general["cheap"]
    names = "italian", "oslo", "rose", "zoltan", "ada", "quill"
    assert [weight(adapted, it) for it in names] == [0] * len(names)
    assert not [it for it in adapted if " " in it and {*names, "cheap"} & set(it.split())]


def test_a_word_of_few_texts_stays_out_of_the_file_however_often_they_are_copied(general, reviews):
    texts, labels = reviews(200)
    rare = ["Bad, said xyzzy.", "Awful, said xyzzy."] * 50
    assert "xyzzy" not in general.adapt(texts + rare, labels + ["negative"] * 100)


def test_without_labels_the_shares_of_the_polarities_are_kept(general, reviews):
    texts, _ = reviews(400, ["comfy"], ["mouldy"])
    rng = random.Random(0)  # Words that were learnt would give all these plain texts a tone.
    texts += [f"Room {number} is {rng.choice(['comfy', 'mouldy'])}" for number in range(60)]
    texts = sorted(set(texts))
    adapted = general.adapt(texts)
    assert adapted["mouldy"].polarity == "negative"
    before, after = (
        np.bincount([text.polarity.sign + 1 for text in lexicon.apply(texts)])
        for lexicon in (general, adapted)
    )
    assert before[1] >= 60
    assert after == pytest.approx(before, abs=5)


def test_without_labels_a_corpus_of_mostly_plain_facts_changes_nothing(general, reviews):
    texts, _ = reviews(200, ["comfy"])
    assert general.adapt(texts) is not general
    assert general.adapt(texts + [f"The room is number {n}" for n in range(1000)]) is general


COPIES = [
    "{}",
    "RT @ana: {}",
    "rt @bo_1: RT @ana: {} https://example.org/a1",
    "@cy   {}  via @ana",
    "“{}”!! www.example.org/b2",
]


def test_copies_and_retweets_are_one_text_with_their_raters_mean():
    text = "The soup &amp; the bread were cold"
    copies = [*(form.format(text) for form in COPIES), text.upper(), f"RT @ana: {text[:-6]}…"]
    rows = [*zip(copies, [-1, -1, -0.5, None, None, None, -0.5], strict=True), ("The soup", None)]
    for found in map(sample.sample_of, (rows, rows[::-1])):
        assert (found.texts, found.ratings.tolist()) == ([text, "The soup"], [-0.75])


def test_raters_who_cancel_out_make_no_neutral_class_and_missing_texts_no_text():
    found = sample.sample_of([("Well", 1), ("well", -1), ("NA", 1), ("[deleted]", 0), ("@ana", 1)])
    assert (found.texts, len(found.ratings)) == (["Well"], 0)


def test_one_persons_word_stays_out_however_it_is_retweeted_and_rated(general, reviews):
    texts, labels = reviews(200)
    copies = [form.format("Bad and awful, after my xyzzy") for form in COPIES]
    ratings = [-1, -0.9, -0.8, -0.7, -0.6]
    adapted = general.adapt(texts + copies, labels + ratings)
    assert adapted is not general
    assert "xyzzy" not in adapted


def test_two_raters_of_random_labels_teach_nothing(general):
    rng = random.Random(1)
    noise = ["".join(rng.choices("bcdfg", k=6)) for _ in range(200)]
    texts = [f"The room was {' '.join(rng.sample(noise, 8))}" for _ in range(150)]
    stars = [rng.choice([1, 3, 4.5]) for _ in texts]
    twice = texts + [f"RT @ana: {text}" for text in texts], stars + [star + 0.5 for star in stars]
    assert general.adapt(*twice, scale=(1, 5)) is general


def test_names_get_no_tone_however_they_are_capitalised(general, reviews):
    texts, labels = reviews(
        240, ["comfy"], ["QRS", "eZorp", "VANTERPOOL", "Wexley"], opinions=False
    )
    for number in range(0, 240, 4):  # Half of those who name Wexley don't trouble with a capital.
        texts[number] = texts[number].replace("Wexley", "wexley")
    for number in range(1, 240, 12):  # A word that some shout is still a word.
        texts[number] = texts[number].replace("comfy", "COMFY")
    adapted = general.adapt(texts, labels)
    assert [weight(adapted, name) for name in ("qrs", "ezorp", "vanterpool", "wexley")] == [0] * 4
    assert adapted["comfy"].polarity == "positive"


def test_texts_that_are_all_in_capitals_still_teach(general, reviews):
    texts, labels = reviews(200, ["comfy"])
    assert general.adapt(map(str.upper, texts), labels)["comfy"].polarity == "positive"


def test_texts_in_another_language_are_in_no_count_or_figure(general, reviews):
    texts, labels = reviews(100, ["comfy"])
    german = [
        f"Das Zimmer {number} war nicht sauber, und wir werden auch nicht mehr zu ihnen kommen."
        for number in range(10)
    ]
    mixed = adapt(general, texts + german, labels + ["neutral"] * 10)
    assert mixed.sample.foreign == 10
    assert mixed.lexicon.provenance.fits == general.adapt(texts, labels).provenance.fits


def test_labels_teach_what_the_lexicon_cannot_see(general, reviews):
    texts, labels = reviews(400, ["comfy", "airy"], ["mouldy", "damp"], opinions=False)
    result = adapt(general, texts, labels[:60] + [None] * 340)
    assert result.before.auc < 0.7 < 0.9 < result.after.auc
    said = [it.polarity for it in result.lexicon.apply(texts[60:])]
    assert np.mean(np.array(said) == labels[60:]) > 0.9
    assert "neutral" not in said


def test_cross_validation_is_not_fooled_by_labels_that_mean_nothing(general, reviews, caplog):
    rng, (texts, labels) = random.Random(0), reviews(200)
    noise = ["".join(rng.choices("bcdfg", k=6)) for _ in range(300)]  # enough to fit anything
    texts = [f"{it} It was {', '.join(rng.sample(noise, 9))}." for it in texts]
    result = adapt(general, texts, rng.sample(labels, len(labels)))
    assert result.lexicon is general
    assert "taught nothing" in caplog.text


def test_texts_whose_opinions_are_mixed_at_random_change_nothing(general, reviews, caplog):
    sentences = [it for text in reviews(900, ["comfy"])[0] for it in text.split(". ")]
    random.Random(0).shuffle(sentences)
    texts = [". ".join(sentences[at : at + 3]) for at in range(0, len(sentences), 3)]
    assert general.adapt(texts) is general
    assert "Nothing changed" in caplog.text


@pytest.mark.parametrize(
    "texts", [[], ["good", None, ""], [f"{it}" for it in range(50)], ["!" * it for it in range(50)]]
)
@pytest.mark.parametrize("with_labels", [False, True])
def test_next_to_no_corpus_changes_nothing(general, texts, with_labels, caplog):
    labels = ([1, -1] * 25)[: len(texts)] if with_labels and texts else None
    assert general.adapt(texts, labels) is general
    assert "Nothing changed" in caplog.text


def test_labels_of_one_class_are_not_used(general, reviews, caplog):
    texts, _ = reviews(300, ["comfy"])
    assert general.adapt(texts, ["positive"] * 300).texts == general.texts
    assert "labels were not used" in caplog.text


def test_stars_and_missing_values_are_read_as_labels_are(general, reviews):
    texts, labels = reviews(100, ["comfy"])
    stars = pd.Series([5 if it == "positive" else 1 for it in labels[:80]] + [None] * 20)
    expected = general.adapt(texts, labels[:80] + [""] * 20).apply(texts)
    assert general.adapt(pd.Series(texts), stars, scale=(1, 5)).apply(texts) == expected
    assert expected != general.apply(texts)


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (["positive"], "more texts than labels"),
        (["positive"] * 3, "more labels than texts"),
        (["postive", ""], "Did you mean"),
        ([0, 1], "could be negative or neutral"),
        ([5, 1], "outside"),
        ([None, ""], "no row has a label"),
    ],
)
def test_mistaken_labels(general, labels, cause):
    with pytest.raises(connote.ConnoteError, match=cause):
        general.adapt(["good", "bad"], labels)


def test_a_list_without_opinions_keeps_its_other_words_weights(general, reviews):
    scores = attrs.evolve(general.rows.scores, opinion=np.full(len(general), np.nan))
    plain = attrs.evolve(general, rows=attrs.evolve(general.rows, scores=scores))
    texts = [it.replace("superb", "good") for it in reviews(300, ["comfy"])[0]]
    adapted = plain.adapt(texts)
    assert "comfy" in adapted
    assert weight(adapted, "superb") == weight(plain, "superb")


def test_a_corpus_too_large_is_thinned_alike_in_any_order_and_keeps_its_labels(monkeypatch):
    monkeypatch.setattr(sample, "MOST_CHARACTERS", 6000)
    rows = [(f"text {it:04}", 1.0 if it < 30 else None) for it in range(2000)]
    one, other = sample.sample_of(rows), sample.sample_of(reversed(rows))
    assert one.texts == other.texts
    assert (one.given, len(one.ratings), one.is_thinned) == (2000, 30, True)
    assert 30 + 60 < len(one.texts) <= 30 + 6000 / 58


def test_more_labels_keep_helping(general):
    rng = np.random.default_rng(0)
    words = np.array(["".join(it) for it in rng.choice(list("bcdfgklmnp"), (300, 7))])
    truth, chosen = rng.normal(size=300), rng.integers(300, size=(3200, 6))
    texts = [f"The {' '.join(it)}" for it in words[chosen]]
    labels = np.where(truth[chosen].sum(1) > 0, "positive", "negative")
    right = []
    for size in (400, 2200):
        adapted = general.adapt(texts, [*labels[:size], *[None] * (3200 - size)])
        right.append(np.mean([it.polarity for it in adapted.apply(texts[2200:])] == labels[2200:]))
    assert 0.6 < right[0] < right[1] - 0.05
