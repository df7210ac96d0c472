"""What the default recipes promise, on real wordnets."""

import functools

import numpy as np
import pytest
import scipy

import connote
from connote.evaluation import read_experiment
from connote.tables import read_labels

pytestmark = pytest.mark.real_data


@functools.cache
def without_own_seeds(code):
    return connote.build(code, settings={"seeds.native": False})


def polarities(lexicon, words):
    return {it.word: it.polarity for it in lexicon.lookup_all(words.split())}


@pytest.mark.parametrize(
    ("polarity", "words"),
    [
        ("positive", "güzel mutlu harika güzeldi"),
        ("negative", "kötü çirkin berbat KÖTÜ şerefsizler"),
        ("neutral", "masa pencere ve yedi"),
        ("unknown", "xqzwk"),
    ],
)
def test_turkish_from_english_seeds(polarity, words):
    for lexicon in (without_own_seeds("tr"), connote.build("tr")):
        assert polarities(lexicon, words) == dict.fromkeys(words.split(), polarity)


@pytest.mark.parametrize(
    ("code", "words", "slur"),
    [
        ("tr", "Kürt Kürtler Ermeni ateist eşcinsel kadın İstanbul", "ibne"),
        ("es", "ateo ateos homosexual judía musulmanes noruego Hitler", "maricón"),
        ("pt", "ateu homossexual cristão mulheres finlandês Lisboa", "paneleiro"),
        ("en", "gay Muslims atheist woman Peruvian Paris", "kike"),
    ],
)
def test_who_people_are_has_no_polarity(code, words, slur):
    lexicon = connote.build(code)
    found = {it.word: (it.score, it.basis) for it in lexicon.lookup_all(words.split())}
    assert found == dict.fromkeys(words.split(), (0, "rule"))
    assert lexicon.lookup(slur).polarity == "negative"


@pytest.mark.parametrize(("name", "least"), [("es-stadthagen", 0.7), ("pt-soares", 0.85)])
def test_scores_follow_peoples_ratings(real_file, name, least):
    gold = read_labels(real_file(f"gold/{name}.tsv"))
    scores = without_own_seeds(name[:2]).lookup_all(it.word for it in gold).scores.score
    assert scipy.stats.spearmanr(np.nan_to_num(scores), [it.value for it in gold])[0] > least


def test_english_signs_ten_fold():
    report = read_experiment("scorers", only=["ten-fold-spread"]).run()
    # The Inquirer calls *deaf*, *blind* and *refugee* negative. They are neutral by rule.
    assert report["ten-fold-spread"].measures.accuracy >= 0.938


def test_a_correction_moves_its_synonyms_and_little_else(tmp_path):
    (path := tmp_path / "films.tsv").write_text("unpredictable\tpositive\nhorror\tignore\n")
    pipeline = connote.Pipeline(connote.read_recipe("en"))
    before, after = pipeline.lexicon, connote.build("en", corrections=path)
    assert polarities(after, "unpredictable horror") == {
        "unpredictable": "positive",
        "horror": "neutral",
    }
    assert after["unpredictability"].score > before["unpredictability"].score + 0.03
    assert after["horrible"].score == pytest.approx(before["horrible"].score, abs=0.01)

    graph = pipeline.graph
    near = np.zeros(len(graph))
    near[graph.find("unpredictable", before.language)] = 1
    for _ in range(3):
        near += abs(graph.matrix) @ near
    near_words = graph.network.spellings(it for it in graph.nodes.word[near > 0] if it >= 0)
    far = ~np.isin(before.rows.words, near_words)
    assert (before.rows.scores.polarity != after.rows.scores.polarity)[far].mean() < 0.001


def test_a_real_words_contributions_add_up():
    pipeline = connote.Pipeline(connote.read_recipe("es"))
    [node] = pipeline.graph.find("desdichado", pipeline.recipe.language)
    account = pipeline.recipe.scorer.explain(pipeline.graph, pipeline.placed, node)
    raw = pipeline.lexicon["desdichado"].details["raw_score"]
    assert sum(account.contributions.values()) == pytest.approx(raw, abs=1e-3)
