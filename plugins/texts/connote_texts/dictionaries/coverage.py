"""Say so, and why, when a dictionary hardly occurs in the texts."""

import attrs
import numpy as np

from connote import Basis, Lexicon
from connote.texts import Tally
from connote_texts.dictionaries.stems import Stems

_HARDLY_ANY = 0.02
"""Of the entries or of the texts' distinct words, whichever are fewer."""
_SHOWN = 5


def notes(lexicon: Lexicon, tally: Tally) -> list[str]:
    """Nothing for connote's own lexicons, and for a dictionary that fits its texts."""
    if not np.isin(lexicon.rows.basis, (Basis.LIST, Basis.CORRECTION)).all():
        return []
    words = list(tally.weights())
    found, found_loosely = (
        np.count_nonzero(either.lookup_all(words).basis)
        for either in (lexicon, attrs.evolve(lexicon, refiners=(Stems(loose=True),)))
    )
    start = f"The dictionary has {found:,} of the texts' {len(words):,} distinct words."
    if found_loosely > found and found_loosely >= 2 * found:
        return [
            f"{start} Its entries differ from them in their endings or accents: with --loose it"
            f" has {found_loosely:,}."
        ]
    if found >= _HARDLY_ANY * min(len(words), len(lexicon)):
        return []
    shown = ", ".join(word[:30] for word in lexicon.rows.words[:_SHOWN])
    cause = "It may be in another language, or for another subject"
    if lexicon.language.code == "und":
        cause += ", or list lemmas, which need --language and --loose"
    return [f"{start} {cause}. Its first entries are {shown}."]
