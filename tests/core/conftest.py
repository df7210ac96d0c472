"""A toy language with a plugin of its own, so that the core's tests lean on no default recipe."""

from collections import Counter
from pathlib import Path
from types import SimpleNamespace
from typing import ClassVar

import attrs
import numpy as np
import pytest

from connote import Basis, Language, Scores, hookimpl
from connote.framework.registry import registry

DICTIONARY = """\
good SYNONYM fine
fine SYNONYM Nice
good ANTONYM poor
bad SYNONYM awful
table SYNONYM desk
lone SYNONYM apart
"""
SEEDS = "good\tpositive\nbad\tnegative\ntable\tneutral\n"
RECIPE = """\
language = "en"
lexicons = [{ name = "triples", path = "dictionary.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "seeds.tsv" }
scorer = "ternary"
"""


@attrs.frozen
class Plural:
    """Answers a plural by its singular."""

    name: ClassVar[str] = "plural"
    ending: str = "s"
    """What a plural ends in."""

    def refine(self, rows, lexicon):
        singulars = [rows.words[place].removesuffix(self.ending) for place in rows.unanswered]
        found = lexicon.find(singulars)
        known = lexicon.rows.take(found[found >= 0])
        return rows.answer(rows.unanswered[found >= 0], known.scores, Basis.LEMMA, known.words)


@pytest.fixture
def install():
    """Register hooks, each given as a list, for the length of one test."""
    plugins = []

    def add(package="toybox", **hooks):
        def giving(items):
            return hookimpl(lambda: items)

        plugins.append(type("Plugin", (), {f"connote_{k}": giving(v) for k, v in hooks.items()}))
        registry().add(plugins[-1], f"{package} ({len(plugins)})")

    yield add
    for plugin in plugins:
        registry().remove(plugin)


@pytest.fixture
def toy(tmp_path, monkeypatch, install):
    """The language `qaa`, in a current folder that holds its files, `recipe.toml` and the cache.

    Its scorer takes three steps from the seeds and halves at each, so *good* is 1, *fine* 0.5,
    *Nice* 0.25 and *poor* -0.5. `calls` counts the scorer's runs and the source's.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path / "cache"))
    files = {"dictionary.txt": DICTIONARY, "seeds.tsv": SEEDS, "recipe.toml": RECIPE}
    for name, text in files.items():
        Path(name).write_text(text)
    calls = Counter()

    @attrs.frozen
    class Counted:
        name: ClassVar[str] = "counted"
        path: Path

        def read(self, language):
            from connote_lexicons.readers.triples import Triples

            calls["read"] += 1
            return Triples(self.path).read(language)

    @attrs.frozen
    class Halving:
        """Each step from a seed halves the score."""

        name: ClassVar[str] = "halving"
        steps: int = attrs.field(default=3, validator=attrs.validators.ge(0))
        """How far a seed reaches."""

        def score(self, graph, seeds, nodes=None):
            calls["score"] += 1
            score, distance = np.full((2, len(graph)), np.nan)
            score[seeds.nodes], distance[seeds.nodes] = seeds.values, 0
            for step in range(self.steps):
                new = np.isnan(score) & (abs(graph.matrix) @ (distance == step) > 0)
                score[new] = np.clip(graph.matrix @ np.nan_to_num(score) / 2, -1, 1)[new]
                distance[new] = step + 1
            scores = Scores.by_sign(score, distance=distance)
            scores.polarity[score == 0] = "neutral"
            return scores.take(nodes)

    recipe = {
        "lexicons": [{"name": "counted", "path": tmp_path / "dictionary.txt"}],
        "mapper": "dictionary",
        "seeds": {"name": "file", "path": tmp_path / "seeds.tsv"},
        "scorer": "halving",
        "refiners": ["plural"],
    }
    language = Language(code="qaa", name="Toyish", size=10, recipe=recipe)
    install(lexicon_sources=[Counted], scorers=[Halving], refiners=[Plural], languages=[language])
    return SimpleNamespace(language=language, calls=calls, cache=tmp_path / "cache")


@pytest.fixture
def write():
    """Write a file, and give its path."""

    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")
        return Path(name)

    return write
