"""What a plugin, or an object of the user's own, can do without a change to the core."""

import subprocess
import sys
from typing import ClassVar

import attrs
import numpy as np
import pytest

import connote
from connote import NetworkBuilder, Scores, Seed


class OwnSeeds:
    def __init__(self, liked):
        self.liked = liked

    def seeds(self, graph, language):
        return [Seed(self.liked, 1, "qaa"), Seed("lone", -1, "qaa")]


class OwnScorer:
    def score(self, graph, seeds, nodes=None):
        score = np.full(len(graph), np.nan)
        score[seeds.nodes] = seeds.values / 2
        return Scores.by_sign(score).take(nodes)


def test_any_object_with_the_method_is_a_seeder_or_a_scorer(toy):
    first = connote.build("qaa", seeds=OwnSeeds("table"), scorer=OwnScorer())
    assert (first["table"].score, first["good"].score) == (0.5, None)
    assert "|seeds:OwnSeeds|scorer:OwnScorer|" in first.provenance.signature
    second = connote.build("qaa", seeds=OwnSeeds("good"), scorer=OwnScorer())
    assert (second["table"].score, second["good"].score) == (None, 0.5)


@attrs.frozen
class Measured:
    name: ClassVar[str] = "measured"

    def read(self, language):
        builder = NetworkBuilder(self.name, language.code)
        good, fine, bad = map(builder.word, ("good", "fine", "bad"))
        builder.relate_words(good, "synonym", fine, weight=0.8)
        builder.relate_words(bad, "synonym", fine, weight=0.2)
        return builder.build()


@pytest.mark.parametrize("mapper", ["dictionary", "word-pairs", "senses"])
def test_a_source_may_weigh_its_relations(toy, install, mapper):
    install(lexicon_sources=[Measured])
    recipe = connote.read_recipe("qaa", settings={"lexicons": ["measured"], "mapper": mapper})
    graph = connote.Pipeline(recipe).graph
    good, fine, bad = (graph.find(it, toy.language)[0] for it in ("good", "fine", "bad"))
    assert graph.matrix[good, fine] / graph.matrix[bad, fine] == pytest.approx(4)


@attrs.frozen
class Dreamer:
    name: ClassVar[str] = "dreamer"

    def refine(self, rows, lexicon):
        places = rows.unanswered
        return rows.answer(places, Scores.by_sign(np.ones(len(places))), "seen-in-a-long-dream")


def test_a_plugins_own_basis_is_kept_whole_and_saved(toy, install):
    install(refiners=[Dreamer])
    lexicon = connote.build("qaa", settings={"refiners": ["dreamer"]})
    lexicon.save("dreamt.tsv")
    assert lexicon.lookup("unheard").basis == "seen-in-a-long-dream"
    assert connote.load("dreamt.tsv")["lone"].basis == "seen-in-a-long-dream"


def test_the_public_packages_need_no_import_of_their_own():
    code = "import connote; connote.PluginError, connote.data.fetch, connote.testing.check_scorer"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_bug_of_ours_says_so_and_debug_shows_where(connote_command, monkeypatch):
    monkeypatch.setattr("connote.cli.commands.plugins.run", lambda arguments: 1 / 0)
    status, _, message = connote_command("plugins")
    assert (status, message.count("\n")) == (1, 1)
    assert "a bug in connote" in message
    assert "Traceback" in connote_command("plugins", "--debug").err
