"""Looking into a lexicon from Python. The plugin with the command of each name does the work."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from connote.building.lexicon import Lexicon
from connote.building.pipeline import Pipeline
from connote.data.contents import StrPath
from connote.data.outputs import running
from connote.framework.registry import COMMAND, registry


def explain(pipeline: Pipeline | Lexicon, word: str, shown: int = 3) -> Any:
    """Explain any word, naming the `shown` seeds that pull it hardest each way.

    A lexicon has no graph, so it gives only the word's basis, and its counts if it was learnt.
    """
    return _module_of("explain").explain(pipeline, word, shown)


def review(
    pipeline: Pipeline | Lexicon,
    limit: int = 200,
    *,
    texts: Iterable[str] | None = None,
    among: Iterable[str] | None = None,
) -> list[Any]:
    """The words to check first, less those that are corrected already.

    They are the doubtful words that pull many other doubtful ones or, with `texts`, the frequent
    words of those that are unknown or guessed. `among` narrows the choice to some words.
    """
    return list(_module_of("review").review(pipeline, limit, texts=texts, among=among))


def to_translate(target: Pipeline | str, limit: int = 500) -> list[Any]:
    """The English words whose translation would help a language most, for `save_review`."""
    return list(_module_of("review").to_translate(target, limit))


@running("review")
def save_review(questions: Iterable[Any], path: StrPath, *, force: bool = False) -> None:
    """Write a review file. Only with `force` does it replace somebody's work."""
    _module_of("review").save_review(questions, path, force=force)


def card(lexicon: Lexicon) -> str:
    """What to publish with a lexicon, in Markdown: its sources, its terms and how it was made."""
    return str(_module_of("card").card(lexicon))


def _module_of(command: str) -> Any:
    return import_module(registry().get(COMMAND, command).module)
