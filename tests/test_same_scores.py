"""A frame, a Parquet file, a csv and a Dask cluster give the same scores for the same texts."""

import itertools
import pickle
from pathlib import Path

import dask
import dask.dataframe as dd
import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster

import connote
from connote import Lexicon

WORDS = ["good", "not bad", "awful,", '"lovely"', "café", "but", "😀", "zzz\n", ""]
TEXTS = [None, *map(" ".join, itertools.permutations(WORDS, 3))]
TABLE = pd.DataFrame({"id": range(len(TEXTS)), "text": TEXTS})


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("lexicon") / "list.tsv"
    path.write_text("word\tscore\ngood\t0.7\nbad\t-0.6\nawful\t-0.9\nlovely\t0.8\n")
    connote.load(path, "en").save(path.with_name("en.tsv"))
    return path.with_name("en.tsv")


@pytest.fixture(scope="module")
def expected(saved):
    frame = connote.load(saved).frame(TABLE["text"])
    assert set(frame["polarity"]) >= {"positive", "negative", "unknown"}
    return frame


def assert_same(scored, expected):
    found = scored[expected.columns].fillna({"words": ""})
    pd.testing.assert_frame_equal(found, expected, check_exact=True, check_dtype=False)


@pytest.mark.parametrize(("given", "made"), [*itertools.product(["csv", "parquet"], repeat=2)])
def test_files(connote_command, saved, expected, tmp_path, given, made):
    source, output = tmp_path / f"in.{given}", tmp_path / f"out.{made}"
    getattr(TABLE, f"to_{given}")(source, index=False)
    assert connote_command("apply", saved, source, "-o", output).status == 0
    assert_same(getattr(pd, f"read_{made}")(output), expected)


def test_a_cluster_whose_workers_each_get_the_lexicon_once(saved, expected):
    def count_arrivals(dask_worker):
        restore, dask_worker.arrivals = Lexicon.__setstate__, 0

        def counted(lexicon, state):
            dask_worker.arrivals += 1
            restore(lexicon, state)

        Lexicon.__setstate__ = counted

    def score(texts, lexicon):
        return lexicon.frame(texts)

    lexicon, texts = connote.load(saved), dd.from_pandas(TABLE, npartitions=12)["text"]
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        client.run(count_arrivals)
        meta = lexicon.frame(pd.Series([], dtype=str))
        scored = texts.map_partitions(score, dask.delayed(lexicon), meta=meta).compute()
        arrivals = client.run(lambda dask_worker: dask_worker.arrivals)
    assert_same(scored, expected)
    assert max(arrivals.values()) == 1


@pytest.mark.real_data
def test_a_built_lexicon_pickles_small_and_needs_no_data(monkeypatch, tmp_path):
    lexicon = connote.build("tr")
    texts = Path(__file__).parents[1].joinpath("examples/tutorial/comments.csv")
    lines = texts.read_text("utf-8").splitlines()
    scores, pickled = lexicon.apply(lines), pickle.dumps(lexicon)
    assert len(pickled) < 80 * len(lexicon)
    monkeypatch.setenv("CONNOTE_DATA", str(tmp_path))
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path))
    assert pickle.loads(pickled).apply(lines) == scores
