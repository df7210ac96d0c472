import pytest
from connote_tokipona import TOKI_PONA, Compounds, Glossed, Nimi, Ripple

from connote import ConnoteError, Seeds, testing


def test_each_component_keeps_its_contract():
    testing.check_language(TOKI_PONA)
    network = testing.check_source(Nimi(), TOKI_PONA)
    graph = testing.check_mapper(Compounds(), network)
    testing.check_seeder(Glossed(), graph, TOKI_PONA)
    testing.check_scorer(Ripple())


def test_a_score_fades_with_each_ring_and_turns_at_ala(tmp_path):
    path = tmp_path / "nimi.txt"
    path.write_text("pona = good\npona ala = not good\nma = land\n")
    graph = Compounds().map(Nimi(path).read(TOKI_PONA))
    words = graph.network.words.spelling
    scores = Ripple(decay=0.5).score(graph, Seeds.at([words.index("good")], [1]))
    score = dict(zip(words, scores.score, strict=True))
    assert (score["pona"], score["pona ala"], score["not good"]) == (0.5, -0.25, -0.125)
    assert scores.polarity[words.index("ma")] == "unknown"


def test_a_bad_line_is_named(tmp_path):
    path = tmp_path / "nimi.txt"
    path.write_text("pona = good\nike: bad\n")
    with pytest.raises(ConnoteError, match="line 2"):
        Nimi(path).read(TOKI_PONA)
