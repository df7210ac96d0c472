from typing import ClassVar

import attrs
import numpy as np
import pytest

from connote import Scores, data, hookimpl
from connote.framework.registry import registry

FILES = {
    "words.txt": "good SYN fine\nfine SYN Turkey\ngood ANT bad\nbad SYN turkey\nlone SYN sole\n",
    "seeds.tsv": "good\tpositive\nbad\tnegative\nmissing\tpositive\n",
    "asked.txt": "FINE\nzzz\ngood\n",
    "../data/norms.txt": "1",
    "recipe.toml": """\
language = "en"
lexicons = [{ name = "triples", path = "words.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "seeds.tsv" }
scorer = "fixed"
""",
}
ANSWERS = {
    "good": (1, 0.99),
    "bad": (-1, 0.95),
    "fine": (0.5, 0.8),
    "Turkey": (0.25, 0.9),
    "turkey": (-0.25, 0.6),
}
NORMS = data.Resource(
    name="Norms",
    filename="norms.txt",
    origin="norms==1",
    checksum=f"sha256:{'a' * 64}",
    licence="CC0",
    citation="Norms, first edition.",
)


@attrs.frozen
class Fixed:
    """Gives each word its score and confidence in ANSWERS, and claims to need a published file."""

    name: ClassVar[str] = "fixed"
    calls: ClassVar[list] = []
    scale: float = 1.0

    def resources(self, language):
        return [NORMS]

    def score(self, graph, seeds, nodes=None):
        self.calls.append(nodes)
        words = graph.network.spellings(graph.nodes.word)
        score, confidence = np.array([ANSWERS.get(it, (np.nan,) * 2) for it in words]).T
        polarity = Scores.by_sign(score).polarity
        return Scores(score * self.scale, polarity, confidence, {"twice": 2 * score}).take(nodes)


class Plugin:
    @hookimpl
    def connote_scorers(self):
        return [Fixed]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A folder with a recipe and its files, as the current one."""
    folder = tmp_path / "project"
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("CONNOTE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("COLUMNS", "80")
    registry().add(plugin := Plugin(), "fixed")
    yield folder
    registry().remove(plugin)


@pytest.fixture
def scorer_calls():
    Fixed.calls.clear()
    return Fixed.calls


@pytest.fixture
def build(connote_command):
    return lambda *options: connote_command("build", "recipe.toml", *options)
