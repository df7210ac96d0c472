"""Someone else's lexicon: labels, scores on any scale, or both."""

from __future__ import annotations

from pathlib import Path
from statistics import fmean
from typing import Any

import attrs
import numpy as np

from connote.building.word_lists import read_by_plugin, settled
from connote.errors import ConnoteError
from connote.framework.registry import UNDETERMINED, language_of
from connote.model.language import Language
from connote.model.polarity import Basis, Polarity
from connote.model.rows import Rows
from connote.model.scores import Scores
from connote.tables import Label, read_labels
from connote.tables.scales import UNIT, Scale, check_scale, rescale


@attrs.frozen
class ForeignLexicon:
    """Each word's label, which is empty if the file has none, and its score from -1 to 1."""

    answers: dict[str, tuple[str, float]]
    language: Language
    scale: Scale
    """That of the file's own numbers."""

    def rows(self) -> Rows:
        """As connote's rows. Without a label, a rating is neutral near the middle of its scale."""
        label_of = Polarity.of_sign if sum(self.scale) == 0 else Polarity.of_rating
        labels = [label or label_of(score) for label, score in self.answers.values()]
        scores = np.array([score for _, score in self.answers.values()], float)
        return Rows.of(list(self.answers), Scores(scores, np.array(labels)), Basis.LIST)


def read_foreign_lexicon(
    path: Path, language: Language, scale: Scale | None, **options: Any
) -> ForeignLexicon:
    """Read any labelled word list. A missing `scale` is inferred, and a word's rows are pooled."""
    if scale:
        check_scale(scale)
    if (labels := read_by_plugin(path)) is None:
        labels = read_labels(path, language=language, any_scale=True, repeats=True, **options)
    else:
        scale = UNIT
    known = [it for it in labels if it.polarity not in (Polarity.UNKNOWN, "ignore")]
    codes = {name: language_of(name).code for name in {it.language for it in known} if name}
    if language.code == UNDETERMINED and len(stated := set(codes.values())) == 1:
        language = language_of(*stated)
    elif len(set(codes.values())) > 1 and language.code != UNDETERMINED:
        known = [it for it in known if not it.language or codes[it.language] == language.code]
    if not known:
        raise ConnoteError(f"{path} has no word with a label or a score.")
    labelled = all(it.polarity for it in known)
    if labelled and all(it.value == Polarity(it.polarity or "").sign for it in known):
        scale = UNIT  # it has no scores, and the scale was meant for another file
    scale = scale or _scale_of(known, labelled=labelled)
    on_unit = [
        attrs.evolve(it, value=rescale(it.value, scale, f"{path}, line {it.line}")) for it in known
    ]
    senses: dict[str, list[Label]] = {}
    for label in settled(on_unit, path):
        senses.setdefault(label.word, []).append(label)
    return ForeignLexicon({word: _pooled(it) for word, it in senses.items()}, language, scale)


def _scale_of(labels: list[Label], *, labelled: bool) -> Scale:
    """Scores with a sign are neutral at zero, and others in the middle of their range."""
    low, high = min(it.value for it in labels), max(it.value for it in labels)
    if low < 0 or low == high or (labelled and all(it.polarity != "negative" for it in labels)):
        reach = max(-low, high, 1)
        return -reach, reach
    return (0, 1) if high <= 1 else (low, high)


def _pooled(labels: list[Label]) -> tuple[str, float]:
    """One answer for a word with a row for each sense or part of speech."""
    agreed = labels[0].polarity if len({it.polarity for it in labels}) == 1 else None
    return agreed or "", fmean(it.value for it in labels)
