"""The summary that ends a build."""

import numpy as np
from rich.table import Table

from connote import Lexicon, Polarity
from connote.cli.terminal import console

_SHOWN = 6


def show_summary(lexicon: Lexicon) -> None:
    """Say what a lexicon holds and where it came from, on standard error."""
    rows, provenance = lexicon.rows, lexicon.provenance
    assert provenance
    table = Table.grid(padding=(0, 2))
    counts = {it: np.count_nonzero(rows.scores.polarity == it) for it in Polarity}
    table.add_row(lexicon.language.name, ", ".join(f"{n:,} {it}" for it, n in counts.items() if n))
    for polarity in (Polarity.POSITIVE, Polarity.NEGATIVE):
        places = np.flatnonzero(rows.scores.polarity == polarity)
        best = places[np.argsort(-np.abs(rows.scores.score[places]), kind="stable")[:_SHOWN]]
        table.add_row(f"Most {polarity}", ", ".join(rows.take(best).words))
    table.add_row(
        "Seeds", f"{provenance.seeds_used:,} used, {len(provenance.seeds_missing):,} not found"
    )
    for credit in provenance.credits:
        table.add_row("Source", f"{credit['name']} ({credit['licence'] or 'your own'})")
    for note in provenance.notes:
        table.add_row("Note", note)
    console(stderr=True).print(table)
    console(stderr=True).print(provenance.signature, soft_wrap=True)
