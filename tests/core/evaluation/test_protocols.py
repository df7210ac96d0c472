from collections import Counter
from statistics import pstdev

import attrs
import numpy as np
import pytest
from pytest import approx
from scipy.sparse.csgraph import connected_components

from connote import ConnoteError, NetworkBuilder, Pipeline, Recipe, Scores, Seed, language_of
from connote.evaluation import Experiment, KFold, Variant, read_experiment
from connote.evaluation.gold import deal
from connote.framework.registry import MAPPER, registry

VALUES = {f"güzel{i}": 1 for i in range(6)} | {f"kötü{i}": -1 for i in range(9)}


@attrs.frozen
class Wordnet:
    """Each Turkish word is a noun and an adjective, and has an English translation."""

    name = "wordnet"
    lacking: str = ""

    def read(self, language):
        builder = NetworkBuilder("wordnet", "tr")
        for word in VALUES:
            for pos in "na" if word != self.lacking else "":
                concept = builder.concept(f"toy:{word}-{pos}", pos)
                builder.sense(builder.word(word), concept)
                builder.sense(builder.word(f"{word}-en", "en"), concept)
        return builder.build()


@attrs.frozen
class Everywhere:
    """Each label on the word, its capitals, its concept and its translation."""

    name = "everywhere"

    def seeds(self, graph, language):
        for word, value in VALUES.items():
            yield Seed(word, value, "tr", pos="n")
            yield Seed(word.upper(), value, "tr", pos="a")
            yield Seed(f"sense of {word}", value, "tr", concept=f"toy:{word}-n")
            yield Seed(f"{word}-en", value, "en")


@attrs.frozen
class Cheat:
    """Knows just what the seeds within a word's own component say. Any answer is a leak."""

    name = "cheat"

    def score(self, graph, seeds, nodes=None):
        count, component = connected_components(graph.matrix)
        known = np.full(count, np.nan)
        known[component[seeds.nodes]] = seeds.values
        return Scores.by_sign(known[component]).take(nodes)


@attrs.frozen
class Hoarder:
    """Answers from the first lexicon that it could keep in the cache."""

    name = "hoarder"

    def refine(self, rows, lexicon):
        kept = lexicon.remember("hoard", lambda: {"score": lexicon.rows.scores.score})["score"]
        places = lexicon.find(rows.words)
        return rows.answer(np.arange(len(rows)), Scores.by_sign(kept[places]), "rule")


def recipe(mapper="senses", refiners=(), lacking=""):
    return Recipe(
        language=language_of("tr"),
        lexicons=(Wordnet(lacking),),
        mapper=registry().get(MAPPER, mapper)(),
        seeds=Everywhere(),
        scorer=Cheat(),
        refiners=refiners,
    )


def result_of(recipe, **options):
    protocol = KFold(**{"folds": 3} | options)
    return Variant(name="it", recipe=recipe, gold=Everywhere(), protocol=protocol).run()


@pytest.mark.parametrize("by", ["word", "pos"])
@pytest.mark.parametrize("mapper", ["senses", "word-pairs"])
def test_no_test_label_reaches_the_seeds_under_the_strict_protocol(mapper, by):
    strict, papers = (result_of(recipe(mapper), by=by, strict=it) for it in (True, False))
    assert papers.measures.accuracy == 1  # so the scorer does find a leak where there is one
    assert strict.measures.coverage == 0
    fold = language_of("tr").fold
    for run in strict.runs:
        tested = set(map(fold, run.predictions.word))
        assert {fold(seed.word) for seed in run.seeds} == set(VALUES) - tested


def test_no_test_label_reaches_a_refiner_through_the_cache():
    hoarding = recipe(refiners=(Hoarder(),))
    assert Pipeline(hoarding).lexicon["güzel0"].score == 1
    assert result_of(hoarding).measures.coverage == 0


def test_the_papers_protocol_keeps_only_other_languages_seeds():
    for run in result_of(recipe(), strict=False).runs:
        assert Counter(seed.language for seed in run.seeds) == {"en": 15, "tr": 20}


def test_by_pos_counts_each_node_once():
    said = result_of(recipe("word-pairs"), by="pos").predictions
    keys = zip(said.word, said.pos, strict=True)
    assert sorted(keys) == sorted((word, pos) for word in VALUES for pos in "na")


def test_variants_share_folds_though_their_graphs_differ():
    whole, less = (
        {word: run.number for run in result_of(it).runs for word in run.predictions.word}
        for it in (recipe(), recipe(lacking="güzel2"))
    )
    assert less == {word: fold for word, fold in whole.items() if word not in ("güzel2", "GÜZEL2")}


def test_folds_are_stratified_and_depend_on_the_seed_alone():
    labels, turkish = [Seed(word, value, "tr") for word, value in VALUES.items()], language_of("tr")
    folds = deal(labels, turkish, 3, seed=0)
    counts = Counter((fold, VALUES[word]) for word, fold in folds.items())
    assert counts == {(fold, value): n for fold in range(3) for value, n in ((1, 2), (-1, 3))}
    assert deal(labels[::-1], turkish, 3, seed=0) == folds != deal(labels, turkish, 3, seed=1)


def test_too_many_folds_are_refused():
    with pytest.raises(ConnoteError, match="15 gold words can't fill 16 folds"):
        result_of(recipe(), folds=16)


def test_a_graph_is_built_once(monkeypatch, tmp_path):
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path))
    reads, read = [], Wordnet.read
    monkeypatch.setattr(Wordnet, "read", lambda *given: reads.append(1) or read(*given))
    variants = [
        Variant(name=str(it), recipe=recipe(), gold=Everywhere(), protocol=KFold(folds=it))
        for it in (2, 3)
    ]
    assert len(Experiment("twice", variants).run().rows) == 2
    assert reads == [1]


@pytest.mark.parametrize(
    ("options", "right", "judged"),
    [("", 11, 13), (", without_seeds = true", 9, 11), (", beyond_graph = true", 11, 14)],
)
def test_a_fixed_list(experiment, options, right, judged):
    path = experiment(f"protocol = {{ name = 'fixed'{options} }}")
    measures = read_experiment(path).run()["trial"].measures
    assert (measures.evaluated, measures.accuracy) == (judged, approx(right / judged))


def test_draws_from_files(experiment, write):
    write("mirrored.tsv", "n0\tpositive", "p0\tnegative", "u1\tnegative")
    path = experiment("protocol = { name = 'draws', paths = ['seeds.tsv', 'mirrored.tsv'] }")
    result = read_experiment(path).run()["trial"]
    assert result.accuracies == approx([11 / 12, 2 / 13])
    assert result.sd == approx(pstdev([11 / 12, 2 / 13]))
    assert (result.classified, result.measures.evaluated) == (13, 12.5)
    assert result.measures.baseline == approx((7 / 12 + 8 / 13) / 2)


def test_draws_count_up_from_the_seeders_seed(experiment, write):
    write("pool.tsv", *(f"{w}{i}\t{v}" for w, v in (("p", 1), ("n", -1)) for i in range(6)))
    path = experiment(
        "protocol = { name = 'draws', draws = 4 }\n[[variants]]\nname = 'drawn'",
        "seeds = { name = 'sample', per_class = 2, pool = { name = 'file', path = 'pool.tsv' } }",
    )

    def draws(seed):
        report = read_experiment(path, settings={"sample.seed": seed}).run()
        return [tuple(run.seeds) for run in report["drawn"].runs]

    assert len(set(draws(0))) == 4
    assert draws(1)[:3] == draws(0)[1:]


def test_draws_need_a_seeder_that_varies(experiment, error_of):
    assert "has no option `seed`" in error_of("experiment", experiment("protocol = 'draws'"))


def test_corrections_would_leak_into_folds(experiment, error_of):
    path = experiment("protocol = 'k-fold'", "corrections = 'gold.tsv'")
    assert "takes no corrections" in error_of("experiment", path)
