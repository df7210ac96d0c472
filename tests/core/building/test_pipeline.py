from pathlib import Path

import pytest

from connote import ConnoteError, Pipeline, Seed, build, read_recipe


def test_each_word_has_a_sorted_row(toy):
    assert [(it.word, it.polarity, it.score, it.basis) for it in build("qaa").values()] == [
        ("Nice", "positive", 0.25, "graph"),
        ("apart", "unknown", None, None),
        ("awful", "negative", -0.5, "graph"),
        ("bad", "negative", -1, "seed"),
        ("desk", "neutral", 0, "graph"),
        ("fine", "positive", 0.5, "graph"),
        ("good", "positive", 1, "seed"),
        ("lone", "unknown", None, None),
        ("poor", "negative", -0.5, "graph"),
        ("table", "neutral", 0, "seed"),
    ]


@pytest.mark.parametrize("settings", [{}, {"refiners": []}])
def test_words_asked_are_scored_as_in_the_whole_lexicon(toy, settings):
    lexicon = build("qaa", words=["POOR", "zzz", "nice", "POOR"], settings=settings)
    scores = [(word, entry.score) for word, entry in lexicon.items()]
    assert scores == [("POOR", -0.5), ("zzz", None), ("nice", 0.25)]


@pytest.mark.parametrize("words", [[], ["zzz"]])
def test_no_word_asked_need_be_in_the_graph(toy, words):
    assert list(build("qaa", words=words, settings={"refiners": []})) == words


def test_a_graph_without_the_languages_words_is_refused(toy):
    with pytest.raises(ConnoteError, match=r"no word of 'en'.*words of: tr"):
        build("recipe.toml", settings={"lexicons.0.language": "tr"})


def test_a_second_build_comes_whole_from_the_cache(toy):
    first, second = build("qaa"), build("qaa")
    assert toy.calls == {"read": 1, "score": 1}
    assert (first, first.provenance) == (second, second.provenance)
    assert second["Nice"].details == {"distance": 2}


def test_other_seeds_or_options_reuse_the_graph(toy, write):
    build("qaa")
    assert build("qaa", settings={"scorer.steps": 1})["Nice"].score is None
    write("seeds.tsv", "good\tnegative\nbad\tpositive\n")
    assert build("qaa")["Nice"].score == -0.25
    assert toy.calls == {"read": 1, "score": 3}


def test_an_edited_source_is_read_again(toy, write):
    build("qaa")
    write("dictionary.txt", Path("dictionary.txt").read_text().replace("ANTONYM", "SYNONYM"))
    assert build("qaa")["poor"].score == 0.5


def test_edited_corrections_are_read_again(toy, write):
    for score in (1, -1):
        assert build("qaa", corrections=write("c.tsv", f"lone\t{score}\n"))["lone"].score == score


def test_seeds_given_in_python_stay_out_of_the_cache(toy):
    pipeline = Pipeline(read_recipe("qaa"))
    swapped = [Seed("good", -1, "qaa"), Seed("bad", 1, "qaa")]
    assert pipeline.with_seeds(swapped).lexicon["fine"].score == -0.5
    assert pipeline.lexicon["fine"].score == 0.5
    assert pipeline.with_seeds(swapped).lexicon["fine"].score == -0.5
    assert toy.calls["read"] == 1
