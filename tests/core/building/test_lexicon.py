import numpy as np
import pytest

from connote import Basis, Lexicon, Rows, Scores, build, language_of


@pytest.fixture
def lexicon():
    scores = Scores.by_sign(np.array([0.1, -0.2, 0.3, 0.4]))
    rows = Rows.of(["Turkey", "turkey", "Paris", "café"], scores, Basis.GRAPH)
    return Lexicon(rows, language_of("en"))


def test_it_is_a_read_only_mapping_of_exact_spellings(lexicon):
    assert [entry.score for entry in lexicon.values()] == [0.1, -0.2, 0.3, 0.4]
    assert (len(lexicon), "Paris" in lexicon, lexicon.get("paris")) == (4, True, None)
    with pytest.raises(TypeError):
        lexicon["new"] = lexicon["Paris"]


@pytest.mark.parametrize(
    ("word", "score", "via"),
    [
        ("Turkey", 0.1, ""),
        ("TURKEY", -0.2, "turkey"),
        ("paris", 0.3, "Paris"),
        (" cafe\u0301 ", 0.4, "café"),
        ("cafe", None, ""),
        ("", None, ""),
    ],
)
def test_lookup_answers_any_case_but_keeps_accents(lexicon, word, score, via):
    entry = lexicon.lookup(word)
    assert (entry.word, entry.score, entry.via) == (word, score, via)


def test_refiners_answer_what_the_rows_lack_in_the_order_asked(toy):
    rows = build("qaa").lookup_all(iter(["goods", "zzz", "bad", "goods"]))
    assert [(it.score, it.basis, it.via) for it in rows] == [
        (1, "lemma", "good"),
        (None, None, ""),
        (-1, "seed", ""),
        (1, "lemma", "good"),
    ]


def test_no_words_give_no_rows(lexicon):
    assert list(lexicon.lookup_all([])) == []


def test_what_a_refiner_derives_is_made_once(lexicon):
    assert lexicon.remember("model", lambda: {"weights": np.ones(1)}) == {"weights": [1]}
    assert lexicon.remember("model", lambda: {"weights": np.zeros(1)}) == {"weights": [1]}
    assert lexicon.remember("other", lambda: {"weights": np.zeros(1)}) == {"weights": [0]}
