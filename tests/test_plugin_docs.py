"""The pages on plugins, sources and limits say what the code does."""

import re
from pathlib import Path

from connote import limits
from connote.framework.registry import KINDS, SOURCE, registry

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_tutorial_shows_the_example_as_it_is():
    files = (ROOT / "examples" / "connote-tokipona").glob("*/*.py")
    example = "".join(file.read_text("utf-8") for file in files)
    blocks = re.findall(r"```python \S+\n(.*?)```", page("plugins.md"), re.DOTALL)
    assert blocks
    assert [block for block in blocks if block not in example] == []


def test_every_hook_and_source_is_described():
    assert [kind.hook for kind in KINDS if f"| `{kind.hook}`" not in page("plugins.md")] == []
    offers = registry().offers(SOURCE).items()
    built_in = [name for name, (offer, *_) in offers if "connote_lexicons" in offer.plugin]
    assert [name for name in built_in if f"`{name}`" not in page("sources.md")] == []


def test_every_limit_is_stated():
    rows = re.findall(r"\| ([\d,]+) \| `(MAX_\w+)`", page("data.md"))
    stated = {name: int(figure.replace(",", "")) for figure, name in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}
