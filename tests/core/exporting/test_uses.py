from typing import ClassVar

import attrs
import numpy as np
import pytest

from connote import Edges, Graph, NetworkBuilder, Nodes, Pipeline, Seed, read_recipe
from connote.exporting.uses import rows_by

SENSES = [("good", "x:1", 1), ("bad", "x:2", 1), ("fine", "x:2", 1), ("fine", "x:1", 3)]


@attrs.frozen
class Wordnet:
    """*fine* is good, or a penalty, or something that no seed reaches."""

    name: ClassVar[str] = "wordnet"

    def read(self, language):
        builder = NetworkBuilder(self.name, language.code)
        for concept, pos in (("x:1", "a"), ("x:2", "n"), ("x:3", "a")):
            builder.gloss(builder.concept(concept, pos), f"gloss\tof {concept}")
        for word, concept, count in [*SENSES, ("fine", "x:3", 2)]:
            builder.sense(builder.word(word), builder.concept(concept), count=count)
        builder.word("lone")
        return builder.build()


@attrs.frozen
class ByCount:
    name: ClassVar[str] = "by-count"

    def map(self, network):
        senses = network.senses
        nodes = Nodes(np.r_[0:4, [-1] * 3], np.r_[[-1] * 4, 0:3], np.zeros(7, "U1"))
        edges = Edges.of("sense", senses.word, senses.concept + 4, senses.count)
        return Graph(network, nodes, edges)


@pytest.fixture
def uses(toy, install):
    install(lexicon_sources=[Wordnet], relation_mappers=[ByCount])

    def uses(by, word, **changes):
        settings = {"lexicons": ["wordnet"], "mapper": "by-count", "scorer.steps": 1}
        pipeline = Pipeline(read_recipe("qaa", settings=settings, **changes))
        return list(rows_by(by, pipeline.lexicon_of([word]), pipeline))

    return uses


def test_each_sense_has_a_row_the_heaviest_first(uses):
    entries = uses("sense", "Fine")
    keys = [(it.word, it.details["pos"], it.details["concept"], it.score) for it in entries]
    assert keys == [
        ("Fine", "a", "x:1", 0.5),
        ("Fine", "a", "x:3", None),
        ("Fine", "n", "x:2", -0.5),
    ]
    assert entries[0].details["gloss"] == "gloss of x:1"


def test_a_part_of_speech_pools_its_senses(uses):
    assert [(it.details["pos"], it.score) for it in uses("pos", "fine")] == [
        ("a", 0.5),
        ("n", -0.5),
    ]


@pytest.mark.parametrize("by", ["pos", "sense"])
@pytest.mark.parametrize("word", ["lone", "zzz"])
def test_a_word_without_senses_keeps_its_one_row(uses, by, word):
    assert [(it.word, it.details["pos"], it.score) for it in uses(by, word)] == [(word, "", None)]


def test_a_correction_holds_in_every_sense(uses, write):
    entries = uses("sense", "fine", corrections=write("mine.tsv", "fine\t-0.9\n"))
    assert [(it.score, it.basis) for it in entries] == [(-0.9, "correction")] * 3


def test_a_dictionarys_parts_of_speech_have_rows_too(toy, write):
    write("dictionary.txt", "good SINONIMO_ADJ_DE fine\nbad SINONIMO_N_DE fine\n")
    pipeline = Pipeline(read_recipe("qaa", settings={"mapper": "word-pairs"}))
    pipeline = pipeline.with_seeds([Seed("good", 1, "qaa"), Seed("bad", -1, "qaa")])
    rows = rows_by("pos", pipeline.lexicon_of(["fine"]), pipeline)
    assert [(it.details["pos"], it.score) for it in rows] == [("a", 0.5), ("n", -0.5)]
