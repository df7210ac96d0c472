"""What `connote adapt` says of its work."""

from typing import Any

import numpy as np
from rich.table import Table

from connote.commands import printable
from connote_texts.adapting.adaptation import Adaptation
from connote_texts.adapting.sample import Sample

_SHOWN = 12
_FIGURES = "AUC", "Macro-F1", "Accuracy", "Kappa"


def summary_of(adaptation: Adaptation) -> Table:
    """The texts, the words that moved most each way, and with labels the cuts and the figures."""
    table, moves, sample = Table.grid(padding=(0, 2)), adaptation.moves, adaptation.sample
    table.add_row("Texts", _texts(sample))
    if sample.foreign:
        table.add_row("Left out", f"{sample.foreign:,} in another language")
    if len(sample.ratings):
        table.add_row("Labels", _labels(sample))
    table.add_row("Changed", f"{len(moves):,} of the words and phrases")
    ranked = sorted(moves, key=lambda word: -abs(moves[word]))
    for heading, sign in (("Raised most", 1), ("Lowered most", -1)):
        if words := [word for word in ranked if moves[word] * sign > 0][:_SHOWN]:
            table.add_row(heading, printable(", ".join(words)))
    if (before := adaptation.before) and (after := adaptation.after):
        rules: Any = adaptation.lexicon.texts
        low, high = rules.negative_up_to, rules.positive_from
        below = f"up to {low:+g}" if low < high else "below it"
        table.add_row("Cuts", f"positive from {high:+g}, negative {below}")
        table.add_row("", "Before, and after by cross-validation:")
        for name, old, new in zip(_FIGURES, before, after, strict=True):
            table.add_row(name, f"{old:.1%} → {new:.1%}")
    return table


def _texts(sample: Sample) -> str:
    given, kept = sample.given, len(sample.texts)
    if sample.is_thinned:
        return f"{given:,}, of which a random {kept:,} were learnt from"
    if kept + sample.foreign < given:
        return f"{given:,}, of which {kept + sample.foreign:,} are distinct"
    return f"{given:,}"


def _labels(sample: Sample) -> str:
    counts = np.bincount(1 - sample.signs, minlength=3).tolist()
    named = zip(counts, ("positive", "neutral", "negative"), strict=True)
    return ", ".join(f"{count:,} {name}" for count, name in named if count)
