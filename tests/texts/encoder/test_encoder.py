"""On the real default model, which is downloaded at the first run."""

import csv
import io
import itertools
import pickle
from pathlib import Path

import attrs
import numpy as np
import pandas as pd
import pytest

import connote
from connote.estimator import PolarityClassifier
from connote_texts.encoder import head, model
from connote_texts.encoder.rules import Encoder

pytest.importorskip("sentence_transformers", reason="it needs the extra: `make test-encoder`")

PRAISE = """
good great lovely superb pleasant happy kind brilliant charming delightful excellent
generous friendly beautiful wonderful splendid cheerful perfect honest clever elegant
"""
BLAME = """
bad awful nasty dreadful dirty sad cruel stupid ugly horrible terrible rude miserable
disgusting painful useless hateful boring wicked vile rotten
"""
PLAIN = """
room phone parcel box table meeting tuesday profit company year day back money shop
"""
GLAD = "We got the keys to our first shop and danced all day."
SORRY = "The phone broke in a day and I want my money back."
FACT = "The meeting is on Tuesday in room 4."


def word_list(path, praise=PRAISE, blame=BLAME):
    rows = [(praise, 0.8), (blame, -0.8), (PLAIN, 0)]
    lines = [f"{word}\t{score}\n" for words, score in rows for word in words.split()]
    path.write_text("word\tscore\n" + "".join(lines))
    connote.load(path, "en").save(saved := path.with_suffix(".tsv"))
    return saved


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    return word_list(tmp_path_factory.mktemp("encoder") / "words.txt")


@pytest.fixture(scope="module")
def lexicon(saved):
    return attrs.evolve(connote.load(saved), texts=Encoder())


@pytest.fixture
def apply(connote_command, tmp_path, monkeypatch):
    """Score texts by the command, and give its rows and what it said."""
    monkeypatch.chdir(tmp_path)

    def run(target, texts, *options):
        pd.DataFrame({"text": texts}).to_csv("texts.csv", index=False)
        status, out, err = connote_command("apply", target, "texts.csv", *options)
        assert status == 0, err
        return list(csv.DictReader(io.StringIO(out))), err

    return run


def test_it_sees_opinions_that_have_no_polar_word(saved, apply):
    texts = [GLAD, SORRY, FACT, "NA", "A lovely room"]
    (rows, _), (alone, _) = apply(saved, texts, "--encoder"), apply(saved, texts)
    expected = ["positive", "negative", "neutral", "unknown", "positive"]
    assert [row["polarity"] for row in rows] == expected
    assert [row["polarity"] for row in alone[:3]] == ["neutral"] * 3
    assert [(row["lexicon_score"], row["words"]) for row in rows] == [
        (row["score"], row["words"]) for row in alone
    ]
    assert float(rows[1]["encoder_score"]) < 0 < float(rows[0]["encoder_score"])
    assert rows[3]["encoder_score"] == ""


def test_a_score_does_not_depend_on_the_batch_and_survives_a_pickle(lexicon):
    together = lexicon.apply([FACT * 9, SORRY, GLAD])[1].score
    assert pickle.loads(pickle.dumps(lexicon)).apply(SORRY).score == pytest.approx(
        together, abs=1e-4
    )


def test_the_end_of_a_long_text_counts(lexicon):
    start = f"{FACT} " * 20  # more tokens than the model takes
    glad, sorry = lexicon.apply([start + f"{GLAD} " * 10, start + f"{SORRY} " * 10])
    assert sorry.score < 0 < glad.score


def test_frames_and_sentences(lexicon):
    frame = lexicon.frame(pd.Series([f"{GLAD} {SORRY}"]), by="sentence")
    assert frame["polarity"].tolist() == ["positive", "negative"]
    assert np.sign(frame["encoder_score"]).tolist() == [1, -1]
    assert lexicon.frame(pd.Series([], dtype=str)).columns[-1] == "encoder_score"


def test_it_is_silent_in_a_language_that_it_does_not_know(tmp_path, apply):
    made_up = ["".join(letters) for letters in itertools.product("kvtz", "aou", "qxw", "ie")]
    np.random.default_rng(0).shuffle(made_up)
    words = word_list(tmp_path / "words.txt", " ".join(made_up[:36]), " ".join(made_up[36:]))
    rows, err = apply(words, [SORRY, f"{made_up[0]} room"], "--encoder")
    assert "The encoder has no weight" in err
    assert [row["polarity"] for row in rows] == ["neutral", "positive"]
    assert all(row["score"] == row["lexicon_score"] and not row["encoder_score"] for row in rows)


def deliveries():
    """To this shop, any news of a parcel is bad and any of a meeting is good."""
    days = ["Monday", "Tuesday", "Friday", "Sunday"]
    places = ["shop", "company", "room", "table", "box"]
    things = {"parcel": "negative", "meeting": "positive"}
    rows = itertools.product(things, days, places)
    pairs = [(f"The {thing} is at the {at} on {day}", things[thing]) for thing, day, at in rows]
    return pd.DataFrame(pairs, columns=["text", "label"])


def test_labels_fit_the_head_and_the_file_remembers_the_model(saved, apply, connote_command):
    deliveries().to_csv("labelled.csv", index=False)
    command = "adapt", saved, "labelled.csv", "--labels", "label", "-o", "a.tsv", "--encoder"
    assert connote_command(*command).status == 0
    adapted = connote.load("a.tsv")
    assert (adapted.texts.model, adapted.texts.revision) == (
        model.DEFAULT_MODEL,
        model.DEFAULT_REVISION,
    )
    assert adapted.provenance.fits[0].after["accuracy"] > 0.9
    # The lexicon has never met these two things.
    rows, _ = apply("a.tsv", ["The package is at the shop", "The conference is at the shop"])
    assert float(rows[0]["score"]) < float(rows[1]["score"])
    Path("other").mkdir()
    status, _, err = connote_command("apply", "a.tsv", "texts.csv", "--encoder", "other")
    assert (status, "adapted with another model" in err) == (2, True)


def test_random_labels_teach_it_nothing(lexicon):
    table = deliveries()
    labels = np.random.default_rng(0).permutation(table["label"])
    assert lexicon.adapt(table["text"], labels) is lexicon


def test_the_classifier(lexicon):
    table = deliveries()
    classifier = PolarityClassifier(lexicon).fit(table["text"][::2], table["label"][::2])
    assert classifier.lexicon_.texts.fitted
    assert classifier.score(table["text"][1::2], table["label"][1::2]) > 0.9


@pytest.fixture
def tiny_model(tmp_path):
    """A folder with a random model that knows only letters."""
    import transformers

    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    tokens += [prefix + letter for prefix in ("", "##") for letter in "abcdefghijklmnopqrstuvwxyz"]
    folder = tmp_path / "tiny"
    vocabulary = {token: number for number, token in enumerate(tokens)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=len(tokens), num_hidden_layers=1, **sizes)
    transformers.set_seed(0)
    transformers.BertModel(config).save_pretrained(folder)
    return folder


def test_a_model_in_a_folder_gets_a_head_and_may_not_change(lexicon, tiny_model, monkeypatch):
    texts, tones = head.sentences()
    monkeypatch.setattr(head, "sentences", lambda: (texts[::50], tones[::50]))
    rules = Encoder(model=str(tiny_model), trust=1)
    tones = attrs.evolve(lexicon, texts=rules).read([GLAD, SORRY]).columns["encoder_score"]
    assert np.isfinite(tones).all()
    assert tones[0] != tones[1]
    (tiny_model / "config.json").write_text("{}")
    with pytest.raises(connote.ConnoteError, match="has changed"):
        model.Model(rules.model, rules.revision)


def test_no_code_of_a_models_own_runs(lexicon, tiny_model):
    (tiny_model / "own.py").write_text(f"open({str(tiny_model / 'ran')!r}, 'w')\nclass Part: ...")
    (tiny_model / "modules.json").write_text('[{"idx":0,"name":"0","path":"","type":"own.Part"}]')
    with pytest.raises(connote.ConnoteError, match="Can't load the encoder"):
        attrs.evolve(lexicon, texts=Encoder(model=str(tiny_model))).apply(GLAD)
    assert not (tiny_model / "ran").exists()
