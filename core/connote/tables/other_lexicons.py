"""What the readers of other people's lexicons share."""

import logging
from pathlib import Path
from typing import Any

import attrs

from connote.data.contents import StrPath, head_of
from connote.framework import contracts
from connote.framework.registry import skipped_if_broken
from connote.framework.writers import writers_that
from connote.model.language import Language
from connote.model.polarity import Polarity, contradicts
from connote.tables.format_contract import ReadsLabels
from connote.tables.labels import Label, read_labels
from connote.tables.scales import UNIT, Scale

_log = logging.getLogger(__name__)


@attrs.frozen
class Dictionary:
    """Someone else's lexicon: labels, scores, categories, or all of them."""

    answers: dict[str, tuple[str, float]]
    """Each entry's label, which is empty if the file has none, and its score from -1 to 1."""
    language: Language
    scale: Scale = UNIT
    """That of the file's own numbers."""
    categories: dict[str, tuple[str, ...]] = attrs.field(factory=dict)
    exclusive: bool = False
    """Whether a word counts for just the entry that fits it best."""
    loose: bool = False
    """Whether its authors mean its entries to match in any inflection."""


def read_word_list(path: StrPath, language: Language, **options: Any) -> list[Label]:
    """The labelled words of a file. `options` are those of `connote.tables.read_labels`.

    Where a score contradicts its label, the label counts.
    """
    labels = None if options.get("label_column") else read_by_plugin(Path(path))
    if labels is not None:
        return labels
    return settled(read_labels(path, language=language, **options), path)


def read_by_plugin(path: Path) -> list[Label] | None:
    """The words, with values from -1 to 1, of a file whose format a writer claims."""
    if not path.is_file():  # a pipe can be read only once
        return None
    head = head_of(path)
    for name, writer in sorted(writers_that(ReadsLabels).items()):
        is_claimed = False
        with skipped_if_broken(f"{name}, in claims,"):
            is_claimed = writer.claims(path, head)
        if is_claimed:
            with contracts.blamed(reader := writer()):
                return list(reader.read(path))
    return None


def settled(labels: list[Label], path: StrPath) -> list[Label]:
    """The labels, each with its own sign in place of a value that contradicts it."""
    signs = {it.value: it.sign for it in Polarity}
    overruled = {
        label: attrs.evolve(label, value=signs[label.polarity])
        for label in labels
        if label.polarity in signs and contradicts(label.value, signs[label.polarity])
    }
    if overruled:
        first = next(iter(overruled))
        warn_of_overruled(f"{path}, line {first.line}", first.word, len(overruled))
    return [overruled.get(label, label) for label in labels] if overruled else labels


def warn_of_overruled(where: str, word: str, count: int) -> None:
    more = f" and {count - 1:,} more" if count > 1 else ""
    _log.warning(
        f"{where}{more}: the score of '{word}' contradicts its label, so the label counts."
    )
