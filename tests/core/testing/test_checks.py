"""Each check of `connote.testing` passes a sound component, and fails one with that fault."""

from itertools import count

import attrs
import numpy as np
import pytest

from connote import Edges, Language, NetworkBuilder, Rows, Scores, Seed, testing


def component(method, function, decorator=attrs.frozen, **attributes):
    body = {"name": "mine", "__doc__": "Mine.", method: staticmethod(function)} | attributes
    return decorator(type("Mine", (), body))()


def network_of(*words):
    builder = NetworkBuilder("mine", "en")
    for word in words:
        builder.word(word)
    return builder.build()


def graph_with(*edges):
    return attrs.evolve(testing.sample_graph(), edges=Edges.join(edges))


def edge(second=1, weight=1.0):
    return Edges.of("mine", np.array([0]), np.array([second]), weight)


def echo(graph, seeds, nodes, *, times=1.0, rest=np.nan):
    score = np.full(len(graph), rest)
    score[seeds.nodes] = seeds.values * times
    return Scores.by_sign(score).take(nodes)


def after(change, function):
    return lambda *inputs: (change(*inputs), function(*inputs))[1]


def changing():
    return (1 / n for n in count(1)).__next__


CHECKS = {
    "read": testing.check_source,
    "map": testing.check_mapper,
    "seeds": testing.check_seeder,
    "score": testing.check_scorer,
    "refine": testing.check_refiner,
    "write": testing.check_writer,
}
SOUND = {
    "read": lambda _: network_of("good"),
    "map": lambda _: graph_with(edge()),
    "seeds": lambda *_: [Seed("good", 1, "en")],
    "score": echo,
    "refine": lambda rows, _: rows,
    "write": lambda rows, _, file: file.write("\n".join(rows.words)),
}
drift = changing()
INPUTS, TWICE = "changes its inputs", "another result the second time"
FAULTS = [
    ("read", lambda _: ["good"], "a list in place of a connote.Network"),
    ("read", lambda _: network_of(), "gives nothing"),
    ("read", lambda _: network_of(" "), "a blank word"),
    ("read", lambda _: network_of(str(drift())), TWICE),
    ("map", lambda _: graph_with(), "gives no edge"),
    ("map", lambda _: graph_with(edge(second=99)), "no word, concept or node"),
    ("map", lambda _: graph_with(edge(weight=np.inf)), "not a finite number"),
    ("map", lambda _: graph_with(edge(weight=drift())), TWICE),
    ("map", after(lambda network: network.words.spelling.sort(), SOUND["map"]), INPUTS),
    ("seeds", lambda *_: [], "gives no seed"),
    ("seeds", lambda *_: [Seed("good", 4, "en")], "outside -1 to 1"),
    ("seeds", lambda *_: [Seed("good", 1, "en", weight=0)], "weight"),
    ("seeds", lambda *_: [Seed("good", drift(), "en")], TWICE),
    ("seeds", after(lambda graph, _: graph.edges.weight.fill(0), SOUND["seeds"]), INPUTS),
    ("score", lambda *_: 1 / 0, "failed with ZeroDivisionError"),
    ("score", lambda *inputs: echo(*inputs, times=2), "outside -1 to 1"),
    ("score", lambda *inputs: echo(*inputs, rest=0.0), "a node that no seed reaches"),
    ("score", lambda *inputs: echo(*inputs, times=drift()), TWICE),
    ("score", lambda graph, seeds, _: echo(graph, seeds, None), "shape"),
    ("score", lambda *it: echo(*it, times=1 if it[2] is None else 0.5), "only some are asked"),
    ("score", after(lambda _, seeds, __: seeds.values.fill(1), echo), INPUTS),
    ("score", after(lambda graph, *_: graph.matrix.data.fill(1), echo), INPUTS),
    ("score", after(lambda graph, *_: graph.rx.remove_edge_from_index(0), echo), INPUTS),
    ("refine", lambda *_: Rows.unknown(["other"]), "other words than it was given"),
    ("refine", after(lambda rows, _: rows.words[0], SOUND["refine"]), "IndexError"),
    ("refine", after(lambda rows, _: rows.scores.score.fill(0), SOUND["refine"]), INPUTS),
    ("write", lambda *_: None, "writes nothing"),
    ("write", lambda *it: it[2].write(str(drift())), TWICE),
    ("write", after(lambda rows, *_: rows.words.reverse(), SOUND["write"]), INPUTS),
]


@pytest.mark.parametrize(("method", "faulty", "message"), FAULTS)
def test_a_fault_is_found(method, faulty, message):
    CHECKS[method](component(method, SOUND[method]))
    with pytest.raises(AssertionError, match=f"'mine'.*{message}"):
        CHECKS[method](component(method, faulty))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": None}, "with a `name`"),
        ({"__doc__": None}, "no docstring"),
        ({"decorator": attrs.define}, "@attrs.frozen"),
        ({"decorator": lambda plain: plain}, "@attrs.frozen"),
        ({"__annotations__": {"size": "Missing"}, "size": 1}, "imported at run time"),
    ],
)
def test_the_class_itself_is_checked(changes, message):
    with pytest.raises(AssertionError, match=message):
        testing.check_scorer(component("score", echo, **changes))


@pytest.mark.parametrize(
    ("options", "message"),
    [({"encoding": "cp99"}, "unknown encoding"), ({"negators": "Not"}, "unfolded negators")],
)
def test_a_language_is_checked(options, message):
    testing.check_language(Language(code="qaa", name="Mine", negators="not"))
    with pytest.raises(AssertionError, match=message):
        testing.check_language(Language(code="qaa", name="Mine", **options))
