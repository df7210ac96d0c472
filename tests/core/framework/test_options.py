import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar, Literal

import attrs
import pytest

from connote import ConnoteError, Language, Scorer
from connote.framework.options import structure, unstructure, walk


@attrs.frozen
class Knobs:
    name: ClassVar[str] = "knobs"
    steps: int = attrs.field(default=1, validator=attrs.validators.le(100))
    decay: float = 0.5
    directed: bool = False
    order: Literal["queue", 1] = "queue"
    limit: int | Literal["none"] | None = None
    scale: tuple[float, float] = (-1, 1)
    paths: Sequence[Path] = ()
    weights: Mapping[str, float] = attrs.field(factory=dict)
    language: Language | None = None
    inner: Scorer | None = None

    def score(self, graph, seeds, nodes=None): ...


@pytest.fixture
def knobs(install):
    install(scorers=[Knobs])
    return lambda **options: structure({"name": "knobs", **options}, Scorer, "scorer", Path("/a"))


def test_values_take_their_fields_types(knobs):
    made = knobs(decay=1, scale=[1, 9], weights={"x": -1}, limit="none", language="Turkish")
    assert (made.decay, made.scale, made.weights, made.limit) == (1, (1, 9), {"x": -1}, "none")
    assert type(made.decay) is float
    assert made.language.code == "tr"


def test_paths_start_from_the_folder(knobs):
    paths = knobs(paths=["b", "/c", "~/d", "~$e.xlsx"]).paths
    assert paths == (Path("/a/b"), Path("/c"), Path.home() / "d", Path("/a/~$e.xlsx"))


def test_a_component_holds_another_by_name_table_or_instance(knobs):
    assert knobs(inner="knobs").inner == Knobs()
    assert knobs(inner={"name": "knobs", "steps": 2}).inner == Knobs(steps=2)
    assert knobs(inner=Knobs(steps=3)).inner == Knobs(steps=3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"steps": "20"}, "`scorer.steps` should be a whole number, not '20'"),
        ({"steps": True}, "should be a whole number"),
        ({"steps": 2.0}, "should be a whole number"),
        ({"steps": None}, "should be a whole number"),
        ({"steps": 101}, "The scorer 'knobs': 'steps' must be <= 100"),
        ({"decay": math.nan}, "should be a number"),
        ({"decay": 10**400}, "should be a number"),
        ({"directed": "no"}, "should be true or false"),
        ({"order": "stack"}, 'should be "queue" or 1'),
        ({"order": True}, 'should be "queue" or 1'),
        ({"limit": 1.5}, 'should be a whole number or "none"'),
        ({"scale": [1]}, "should be a list of 2"),
        ({"paths": "b"}, "should be a list"),
        ({"paths": ["b", ""]}, "`scorer.paths.1` should be a file's path"),
        ({"weights": {"x": "y"}}, "`scorer.weights.x` should be a number"),
        ({"inner": {"steps": 2}}, "`scorer.inner` should be a table with the `name` of a scorer"),
        ({"inner": {"name": "knobs", "decay": []}}, "`scorer.inner.decay` should be a number"),
        ({"step": 2}, "has no option 'step'. Did you mean 'steps'?"),
        ({"zzz": 2}, "It has: steps, decay"),
    ],
)
def test_a_wrong_value_is_refused_and_placed(knobs, options, message):
    with pytest.raises(ConnoteError) as caught:
        knobs(**options)
    assert message in str(caught.value)


def test_a_required_option_is_asked_for():
    with pytest.raises(ConnoteError, match="needs the option 'size'"):
        structure({}, attrs.make_class("Box", ["size"]), "box", Path())


def test_a_type_that_is_not_imported_is_the_plugins_fault():
    @attrs.frozen
    class Lazy:
        size: "Missing" = 1  # noqa: F821

    with pytest.raises(ConnoteError, match=r"Lazy can't be read.*Missing"):
        structure({}, Lazy, "lazy", Path())


def test_spelling_out_and_reading_back_changes_nothing(knobs):
    made = knobs(steps=2, language="tr", paths=["b"], inner="knobs")
    assert knobs(**unstructure(made)) == made
    assert unstructure(made, defaults=False) == {
        "name": "knobs",
        "steps": 2,
        "paths": [Path("/a/b")],
        "language": "tr",
        "inner": {"name": "knobs"},
    }


def test_walk_finds_paths_at_any_depth():
    nested = Knobs(paths=[Path("a")], inner=Knobs(paths=[Path("b")]))
    assert list(walk({"scorers": [nested]}, Path)) == [Path("a"), Path("b")]
