import re
from pathlib import Path
from typing import ClassVar, Literal

import attrs
import pytest

from connote.cli.reference import options_of
from connote.framework.components import summary_of
from connote.framework.registry import COMPONENT_KINDS, registry

BUILT_IN = {
    f"{kind.noun} {name}": offer.item
    for kind in COMPONENT_KINDS
    for name, (offer, *_) in registry().offers(kind).items()
    if offer.plugin.startswith("connote (")
}


@attrs.frozen
class Base:
    path: Path
    """The file
    to read."""


@attrs.frozen
class Fancy(Base):
    """Does fancy things.

    score = a / b,
        where b is not 0
    """

    name: ClassVar[str] = "fancy"
    order: Literal["queue", "level"] = "queue"
    weights: dict[str, float] = attrs.field(factory=lambda: {"a": 1.0, "b": -1.0})
    """By relation."""

    def score(self, graph, seeds, nodes=None): ...


def test_the_list_has_each_component_under_its_kind_with_its_package(toy, install, connote_command):
    install("trials", experiments=[Path("duel.toml")])
    out = re.sub(" +", " ", connote_command("plugins").out)
    sections = {part.split()[0]: part for part in out.split("\n\n")}
    assert "\n halving toybox Each step from a seed halves the score." in sections["Scorers"]
    assert "\n ternary connote " in sections["Scorers"]
    assert "\n duel trials " in sections["Experiments"]
    assert re.fullmatch(
        r"Languages\n \([\d,]+\) connote .*\n qaa toybox Toyish", sections["Languages"]
    )


def test_a_page_has_the_options_with_their_defaults_and_meanings(install, connote_command):
    install(scorers=[Fancy])
    assert connote_command("plugins", "fancy").out == (
        "fancy: scorer in toybox\n\n"
        "Does fancy things.\n\n"
        "score = a / b,\n    where b is not 0\n\n"
        "  path: a file's path (required)\n      The file to read.\n\n"
        '  order: "queue" or "level" (default "queue")\n\n'
        "  weights: a table\n      By relation.\n      weights.a = 1.0\n      weights.b = -1.0\n"
    )


def test_both_sides_of_a_clash_are_shown(install, connote_command):
    install("one", scorers=[Fancy])
    install("two", scorers=[Fancy])
    assert re.findall("fancy: scorer in (.*)", connote_command("plugins", "fancy").out) == [
        "one",
        "two",
    ]


def test_a_class_without_source_still_has_a_page(install, connote_command):
    made = attrs.make_class("Made", {"size": attrs.field(default=2)})
    made.name, made.score = "made", print
    install(scorers=[made])
    assert "size: anything (default 2)" in connote_command("plugins", "made").out


def test_a_language_points_to_its_recipe(connote_command):
    assert "`connote init tr`" in connote_command("plugins", "tr").out


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_component_and_option_is_described(name):
    assert summary_of(BUILT_IN[name])
    assert {it.name for it in options_of(BUILT_IN[name]) if not it.meaning} <= {"path"}
