"""The summary that ends a build."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from rich.table import Column, Table

from connote import Basis, Dimension, Pipeline, Polarity, Rows
from connote.cli.display import POLARITY_STYLES, clipped, show, styled
from connote.cli.terminal import console, counted, printable
from connote.exporting.export import Export
from connote.framework.options import walk
from connote.model.provenance import Provenance

_SHOWN, _SHOWN_OF_OWN = 5, 25
_LONGEST = 30
_TINY = 1000
"""With fewer scored words than this, most of any text is unknown."""
_STYLES = {f"Most {it}": style for it, style in POLARITY_STYLES.items()} | {"Warning": "yellow"}

Line = tuple[str, str]


def show_summary(export: Export) -> None:
    """Say what a lexicon holds and where it came from, on standard error."""
    provenance, lines = export.lexicon.provenance or Provenance(), list(_contents(export))
    if isinstance(export.pipeline, Pipeline):
        lines += _origins(export.pipeline, provenance)
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    above = ""
    for label, text in lines:
        heading = styled((label if label != above else "", "bold"))
        table.add_row(heading, styled((text, _STYLES.get(label, ""))))
        above = label
    show(table, stderr=True)
    console(stderr=True).print(printable(provenance.signature), style="dim", soft_wrap=True)


def _contents(export: Export) -> Iterator[Line]:
    rows, output = export.lexicon.rows, export.output
    scores, known = rows.scores, len(rows) - len(rows.unanswered)
    yield export.lexicon.language.name, counted(Counter(scores.polarity.tolist()), Polarity)
    for polarity in (Polarity.POSITIVE, Polarity.NEGATIVE):
        if len(places := np.flatnonzero(scores.polarity == polarity)):
            best = places[np.argsort(-np.abs(scores.score[places]), kind="stable")[:_SHOWN]]
            yield f"Most {polarity}", _first(rows.take(best).words)
    for dimension in export.lexicon.dimensions:
        yield from _extremes(dimension, rows)
    if output.words:
        yield from _coverage(rows, known)
    elif known < _TINY:
        yield "Warning", f"Only {known:,} words have a polarity: too few to cover ordinary text."
    if (least := output.min_confidence) is not None:
        sure = np.count_nonzero(scores.confidence >= least)
        yield (
            "Sure enough",
            f"{sure:,} of {len(rows):,} words have a confidence of {least:g} or more",
        )


def _extremes(dimension: Dimension, rows: Rows) -> Iterator[Line]:
    """Seeds would come first and prove nothing, so a dimension of one's own shows more words."""
    ratings, name = rows.scores.details[dimension.name], dimension.name
    order = np.argsort(-ratings, kind="stable")[: np.count_nonzero(~np.isnan(ratings))]
    is_own = isinstance(dimension.seeds, Path)
    ends = {"Most": order, "Least": order[::-1]} if is_own and dimension.lowest else {"Most": order}
    for end, places in ends.items():
        words = rows.take(places[: _SHOWN_OF_OWN if is_own else _SHOWN]).words
        yield f"{end} {name}", ", ".join(clipped(word, _LONGEST) for word in words) or "none"


def _coverage(rows: Rows, known: int) -> Iterator[Line]:
    counts = Counter(rows.basis.tolist())
    bases = counted(counts, dict.fromkeys([*Basis, *sorted(filter(None, counts))]))
    yield "Answered", f"{known:,} of {len(rows):,} words{bases and f', by basis: {bases}'}"
    if known < len(rows):
        yield "Unknown", _first(rows.take(rows.unanswered).words)


def _origins(pipeline: Pipeline, provenance: Provenance) -> Iterator[Line]:
    seeder, missing = pipeline.recipe.seeds, provenance.seeds_missing
    corrections = pipeline.corrections
    stated = provenance.seeds + (" and corrections" if corrections else "")
    counts = f"{provenance.seeds_used:,} used, {len(missing):,} not found"
    yield "Seeds", f"{stated}: {counts}"
    if not any(walk(seeder, Path)):  # nobody can mend a built-in seed
        corrected = {it.word for it in corrections}
        missing = [word for word in missing if word in corrected]
    if missing:
        yield "Not found", _first(missing)
    if corrections and (added := pipeline.added_by_corrections()):
        yield "New words", f"{_first(added)}: corrected, though no source has them"
    for credit in provenance.credits:
        yield "Sources", f"{credit['name']} ({credit['licence'] or 'your file'})"
    for note in provenance.notes:
        yield "Notes", note


def _first(words: Sequence[str]) -> str:
    shown = [clipped(it, _LONGEST) for it in words[:_SHOWN]]
    return ", ".join(shown) + (f" and {len(words) - _SHOWN:,} more" if words[_SHOWN:] else "")
