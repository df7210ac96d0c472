from pathlib import Path
from typing import ClassVar

import attrs
import numpy as np
import pytest

from connote import Account, Basis, Pipeline, Scores
from connote.errors import PluginError
from connote_lexicons.inspection.contributions import Step
from connote_lexicons.inspection.explanation import explain


@attrs.frozen
class Silent:
    name: ClassVar[str] = "silent"

    def score(self, graph, seeds, nodes=None):
        return Scores.by_sign(np.full(len(graph), 0.5)).take(nodes)


@attrs.frozen
class Pathless(Silent):
    """Credits the positive seeds, or a node that is no seed, and leaves the paths to connote."""

    stray: bool = False

    def explain(self, graph, seeds, node):
        credited = [len(graph)] if self.stray else seeds.nodes[seeds.signs > 0].tolist()
        return Account("Because.", dict.fromkeys(credited, 0.5))


@attrs.frozen
class Answering:
    """Answers one word.

    This paragraph is not for users.
    """

    name: ClassVar[str] = "answering"
    word: str
    basis: str
    via: str

    def refine(self, rows, lexicon):
        places = np.flatnonzero([word == self.word for word in rows.words])
        scores = Scores.by_sign(np.full(len(places), -0.25))
        return rows.answer(
            places,
            scores,
            Basis(self.basis),
            [self.via.removeprefix("not ")] * len(places),
            self.via.startswith("not "),
        )


def test_the_tree_shows_the_path_and_where_the_sign_flips(connote_command):
    status, out, _ = connote_command("explain", "dictionary.toml", "[red]")
    assert status == 0
    assert out.splitlines()[0] == "[red] is negative, score -1.000"
    assert "By ternary: Reached at iteration 3." in out
    assert out.splitlines()[-3:] == [
        "└── Towards negative: -1.000 from 1 seed",
        "    └── -1.000 iyi, a seed of +1.00",
        "        └── ─synonym→ hoş ─antonym(flips)→ çirkin ─synonym→ [red]",
    ]


@pytest.mark.parametrize("scorer", ["spread", "ternary", "hitting-time"])
def test_it_reports_the_scorers_own_contributions(pipeline_of, scorer):
    Path("seeds.tsv").write_text("iyi\t0.9\ndilber\t-0.5\nhoş\t0.7\n", "utf-8")
    pipeline = pipeline_of("wordnet", scorer=scorer)
    (node,) = pipeline.graph.find("güzel", pipeline.recipe.language)
    account = pipeline.recipe.scorer.explain(pipeline.graph, pipeline.placed, node)
    (reasons,) = explain(pipeline, "güzel", shown=1).reasons
    amounts = account.contributions.values()
    assert sum(pull.total for pull in reasons.pulls) == pytest.approx(sum(amounts))
    named = {it.seed: it.amount for pull in reasons.pulls for it in pull.strongest}
    seed_of = {amount: seed for seed, amount in account.contributions.items()}
    words = pipeline.graph.network.words.spelling
    ends = max(amounts), min(amounts)
    assert named == {words[pipeline.graph.nodes.word[seed_of[it]]]: it for it in ends}


def test_a_concept_is_named_by_its_words_and_gloss(connote_command):
    table = "word\tscore\tconcept\niyi\t0.8\tpwn30:00000001-a\nkötü\t-1\t\n"
    Path("seeds.tsv").write_text(table, "utf-8")
    out = connote_command("explain", "wordnet.toml", "GÜZEL").out
    assert "It is read as 'güzel'" in out
    assert "adjective {iyi, güzel} “=hoşa giden; [bold]istenen”\n" in out
    assert "{iyi, güzel}, a seed of +0.80 “=hoşa giden; [bold]istenen”\n" in out


@pytest.mark.parametrize("directed", [False, True])
def test_the_strongest_path_goes_round_a_hub(pipeline_of, directed):
    lines = ["iyi SYN hub", "hub SYN end", "iyi ANT a", "a ANT b", "b SYN end", "kötü SYN c"]
    Path("dictionary.txt").write_text(
        "\n".join(lines + [f"hub SYN {i}" for i in range(9)]), "utf-8"
    )
    pipeline = pipeline_of("dictionary", scorer=Pathless(), settings={"mapper.directed": directed})
    (reasons,) = explain(pipeline, "end").reasons
    # From `end`, a walk takes the hub's way with chance 1/2 · 1/11, and this one with 1/8.
    assert reasons.pulls[0].strongest[0].path == (
        Step("antonym", True, "a"),
        Step("antonym", True, "b"),
        Step("synonym", False, "end"),
    )


def test_a_scorer_without_an_account_still_has_senses(pipeline_of):
    explanation = explain(pipeline_of("wordnet", scorer=Silent()), "güzel")
    assert [(it.words, it.score) for it in explanation.senses] == [
        ("{iyi, güzel}", 0.5),
        ("{güzel, dilber}", 0.5),
    ]
    assert "doesn't say" in explanation.reasons[0].summary


def test_a_wrong_account_is_blamed_on_its_scorer(pipeline_of):
    with pytest.raises(PluginError, match="'silent'"):
        explain(pipeline_of("wordnet", scorer=Pathless(stray=True)), "güzel")


@pytest.mark.parametrize(
    ("basis", "via", "origin", "lemma"),
    [
        ("lemma", "hoş", "a form of 'hoş'.", "hoş"),
        ("lemma", "not hoş", "a form that denies 'hoş'.", "hoş"),
        ("lemma", "hoştu", "a form of 'hoştu'.", None),
        ("spelling", "hoş, iyi", "guessed from its spelling.", None),
        (
            "rule",
            "answering",
            "'answering' settles it, whatever the graph says. Answers one word.",
            None,
        ),
    ],
)
def test_a_refiners_answer_explains_itself(pipeline_of, basis, via, origin, lemma):
    recipe = attrs.evolve(
        pipeline_of("dictionary").recipe, refiners=(Answering("hoştu", basis, via),)
    )
    explanation = explain(Pipeline(recipe), "hoştu")
    assert explanation.origin.endswith(origin)
    assert (explanation.lemma and explanation.lemma.entry.word) == lemma
    assert not lemma or explanation.lemma.reasons[0].pulls[0].strongest[0].seed == "iyi"


def test_a_form_of_a_ruled_word_goes_on_to_the_rule(pipeline_of):
    refiners = Answering("hoş", "rule", "answering"), Answering("hoştu", "rule", "hoş")
    recipe = attrs.evolve(pipeline_of("dictionary").recipe, refiners=refiners)
    explanation = explain(Pipeline(recipe), "hoştu")
    assert explanation.origin == "It is read as a form of 'hoş'."
    assert explanation.lemma.origin.startswith("The rule 'answering'")


def test_a_correction_is_named_where_it_holds_and_where_it_pulls(connote_command):
    Path("fixes.csv").write_text("çirkin,positive\n", "utf-8")
    command = "explain", "dictionary.toml", "--corrections", "fixes.csv"
    assert "It is corrected in fixes.csv" in connote_command(*command, "çirkin").out
    assert "çirkin, a correction that pulls at +" in connote_command(*command, "[red]").out


@pytest.mark.parametrize(
    ("word", "shown", "origin"),
    [
        ("null", "null", "No seed's polarity reaches it"),
        ("\x1b[2J", r"\x1b[2J", "not in the graph"),
    ],
)
def test_an_unknown_word_says_why(connote_command, word, shown, origin):
    out = connote_command("explain", "dictionary.toml", word).out
    assert out.startswith(f"{shown} is unknown\n")
    assert origin in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dictionary.toml", " "], "is empty"),
        (["dictionary.toml", "iyi", "-n", "0"], "1 or more"),
    ],
)
def test_mistakes(connote_command, arguments, cause):
    status, _, err = connote_command("explain", *arguments)
    assert status == 2
    assert cause in err
