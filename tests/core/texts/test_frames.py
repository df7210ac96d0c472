import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from connote import ConnoteError

TEXTS = ["a good film", None, "not good", "", "the plot"]
OURS = ["score", "polarity", "tokens", "positive", "negative", "words"]


def records(frame):
    if isinstance(frame, pd.DataFrame):
        frame = pa.Table.from_pandas(frame, preserve_index=False)
    return frame.to_dicts() if isinstance(frame, pl.DataFrame) else frame.to_pylist()


@pytest.mark.parametrize(
    ("column", "kind"),
    [
        (pd.Series(TEXTS), pd.DataFrame),
        (pd.Series(TEXTS, dtype=object, name="score"), pd.DataFrame),
        (pd.Series(TEXTS, dtype="category"), pd.DataFrame),
        (pd.Series(TEXTS, dtype=pd.ArrowDtype(pa.string())), pd.DataFrame),
        (pl.Series("words", TEXTS), pl.DataFrame),
        (pa.array(TEXTS), pa.Table),
        (pa.chunked_array([TEXTS[:2], TEXTS[2:]]).dictionary_encode(), pa.Table),
    ],
)
def test_a_column_gives_a_frame_of_its_own_kind(lexicon, column, kind):
    frame = lexicon.frame(column)
    assert type(frame) is kind
    assert records(frame) == [it._asdict() for it in lexicon.apply(TEXTS)]
    assert [it["polarity"] for it in records(frame)][:3] == ["positive", "unknown", "negative"]


@pytest.mark.parametrize(
    "index",
    [pd.Index([7, 7, 2], name="id"), pd.MultiIndex.from_tuples([("b", 1), ("a", 2), ("a", 1)])],
)
def test_the_index_is_kept(lexicon, index):
    frame = lexicon.frame(pd.Series(["good", "bad", "good"], index))
    pd.testing.assert_index_equal(frame.index, index)
    assert frame["polarity"].tolist() == ["positive", "negative", "positive"]


@pytest.mark.parametrize("texts", [[], [None]])
def test_the_types_do_not_depend_on_the_texts(lexicon, texts):
    types = [pl.Float64, pl.String, pl.Int64, pl.Int64, pl.Int64, pl.String]
    assert lexicon.frame(pl.Series(texts)).schema == dict(zip(OURS, types, strict=True))
    assert lexicon.frame(pd.Series(texts, dtype=object))["score"].dtype == float


@pytest.mark.parametrize("given", [["good"], pd.DataFrame({"text": ["good"]})])
def test_anything_but_a_column_is_refused(lexicon, given):
    with pytest.raises(ConnoteError, match="takes one column"):
        lexicon.frame(given)


@pytest.mark.parametrize("make", [pd.Series, pl.Series, pa.array])
@pytest.mark.parametrize("by", ["text", "word"])
def test_many_batches_give_what_one_does(lexicon, monkeypatch, make, by):
    column = make([text and f"{text} w{number}" for number in range(60) for text in TEXTS])
    monkeypatch.setattr("connote.texts.scoring._FIRST_BATCH", len(column))
    whole = lexicon.frame(column, by)
    monkeypatch.setattr("connote.texts.scoring._FIRST_BATCH", 2)
    monkeypatch.setattr("connote.texts.scoring._BATCH_TEXTS", 7)
    monkeypatch.setattr("connote.texts.frames._STEP", 11)
    assert records(lexicon.frame(column, by)) == records(whole)
