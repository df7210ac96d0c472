"""Rows for the seeds that hold whatever the graph says."""

from collections.abc import Sequence

import attrs
import numpy as np

from connote.model.entries import Entries
from connote.model.language import Language
from connote.model.polarity import Basis
from connote.model.rows import Rows
from connote.model.scores import Scores
from connote.model.seeds import Seed


def with_firm_seeds(rows: Rows, seeds: Sequence[Seed], language: Language) -> Rows:
    """The sorted rows, with one for each firm seed. Those have the mark `firm`, and no other.

    A seed that differs from a row only in case or by a variant letter holds for that row too.
    """
    firm = {it.word: it for it in seeds if it.firm and it.language == language.code}
    if not firm:
        return rows
    known = Entries(rows, language)
    added = [it for it in firm if language.fold(it) not in known.folded_places]
    whole = Entries(rows.extended(added), language)
    by_place = {whole.folded_places[language.fold(word)]: seed for word, seed in firm.items()}
    by_place |= {whole.places[word]: seed for word, seed in firm.items() if word in whole}
    places, chosen = np.array(list(by_place)), by_place.values()
    scores = Scores(
        np.array([it.value for it in chosen], float),
        np.array([it.polarity for it in chosen]),
        np.array([it.confidence for it in chosen], float),
        opinion=np.array([it.opinion for it in chosen], float),
    )
    is_firm = np.isin(np.arange(len(whole)), places)
    marks = {name: np.pad(flags, (0, len(added))) & ~is_firm for name, flags in rows.marks.items()}
    order = np.array(sorted(range(len(whole)), key=whole.rows.words.__getitem__))
    return attrs.evolve(
        whole.rows.answer(places, scores, Basis.SEED).take(order),
        marks={name: flags[order] for name, flags in (marks | {"firm": is_firm}).items()},
    )
