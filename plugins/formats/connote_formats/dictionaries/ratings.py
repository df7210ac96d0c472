"""Words with labels, scores on any scale, or both."""

import logging
import re
from pathlib import Path
from statistics import fmean

import attrs

from connote import Language, Polarity, language_of
from connote.tables import Dictionary, Label, WordTable, malformed, parse_number, rescale, settled
from connote_formats.dictionaries.categories import sign_of_file

Scale = tuple[float, float]
UNIT: Scale = (-1, 1)

_TAGGED = re.compile(r"(.+)\|[A-Z]+")

_log = logging.getLogger("connote.dictionaries")


def of_labels(
    labels: list[Label], path: Path, language: Language, scale: Scale | None
) -> Dictionary:
    """A missing `scale` is inferred, and a word's rows are pooled."""
    known = [label for label in labels if label.polarity not in (Polarity.UNKNOWN, "ignore")]
    codes = {name: language_of(name).code for name in {it.language for it in known} if name}
    stated = set(codes.values())
    if language.code == "und" and len(stated) == 1:
        language = language_of(*stated)
    elif language.code != "und" and len(stated) > 1:
        known = [it for it in known if not it.language or codes[it.language] == language.code]
    if not known:
        return Dictionary({}, language)
    labelled = all(label.polarity for label in known)
    if labelled and all(it.value == Polarity(it.polarity or "").sign for it in known):
        scale = UNIT  # it has no scores, and the scale was meant for another file
    elif not labelled and (sign := sign_of_file(path)) and all(it.value >= 0 for it in known):
        reach = scale[1] if scale else max(1, *(label.value for label in known))
        known, scale = [attrs.evolve(it, value=it.value * sign) for it in known], (-reach, reach)
        _log.warning(f"By its name, all of {path} is {Polarity.of_sign(sign)}, weakly or strongly.")
    scale = scale or _scale_of(known, labelled=labelled)
    on_unit = [
        attrs.evolve(it, value=rescale(it.value, scale, f"{path}, line {it.line}")) for it in known
    ]
    senses: dict[str, list[tuple[str, float]]] = {}
    for label in settled(on_unit, path):
        senses.setdefault(label.word, []).append((label.polarity or "", label.value))
    return Dictionary({word: pooled(said) for word, said in senses.items()}, language, scale)


def pooled(answers: list[tuple[str, float]]) -> tuple[str, float]:
    """One label and score for a word with a row for each sense or part of speech."""
    labels, scores = zip(*answers, strict=True)
    return labels[0] if len(set(labels)) == 1 else "", fmean(scores)


def of_sentiws(table: WordTable) -> list[Label]:
    """Rows of `word|POS`, a score and the word's forms. Empty for any other table."""
    if not all(_TAGGED.fullmatch(cells[0]) for _, cells in table.rows):
        return []
    labels = []
    for line, (tagged, *rest) in table.rows:
        if not rest or (score := parse_number(rest[0])) is None:
            raise malformed(table.where, line, " ".join([tagged, *rest]), "a word and its score")
        words = [tagged.rpartition("|")[0], *",".join(rest[1:]).split(",")]
        labels += [Label(word.strip(), score, line=line) for word in words if word.strip()]
    return labels


def _scale_of(labels: list[Label], *, labelled: bool) -> Scale:
    """Scores with a sign are neutral at zero, and others in the middle of their range."""
    low, high = min(it.value for it in labels), max(it.value for it in labels)
    if low < 0 or low == high or (labelled and all(it.polarity != "negative" for it in labels)):
        reach = max(-low, high, 1)
        return -reach, reach
    return (0, 1) if high <= 1 else (low, high)
