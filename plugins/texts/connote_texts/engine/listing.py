"""What the rules look up in a lexicon's rows and in its language's grammar."""

import attrs
import numpy as np

from connote import Basis, Entries
from connote_texts.engine.constants import Constants
from connote_texts.engine.roles import CLASSES, FUNCTION, NEGATOR, OPENS_PAIR, PAIRED

_GIVEN = (Basis.SEED, Basis.CORRECTION, Basis.CORPUS)


@attrs.frozen
class Listing:
    """All its words are folded."""

    roles: dict[str, int]
    """The roles of the grammar's words and phrases, with their accents or without."""
    given: set[str]
    """The words whose scores somebody gave, or a corpus taught. The others were inferred."""
    corrected: set[str]

    @classmethod
    def of(cls, lexicon: Entries, constants: Constants) -> "Listing":
        rows, fold = lexicon.rows, lexicon.language.fold

        def folded(chosen: np.ndarray) -> set[str]:
            return {fold(rows.words[place]) for place in np.flatnonzero(chosen).tolist()}

        is_given = np.isin(rows.basis, _GIVEN)
        if Basis.GRAPH not in rows.basis:  # somebody's list
            is_given = rows.basis != ""
        return cls(
            _roles(lexicon, constants), folded(is_given), folded(rows.basis == Basis.CORRECTION)
        )


def _roles(lexicon: Entries, constants: Constants) -> dict[str, int]:
    language = lexicon.language
    roles: dict[str, int] = {}
    for name, role in CLASSES.items():
        listed = getattr(language, name, None) or language.word_classes.get(name, ())
        for word in map(language.fold, [*listed, *constants.words.get(name, ())]):
            roles[word] = roles.get(word, 0) | role
    # A phrase for who people are may have no row, and must still hide its words: *asylum seekers*.
    roles |= {language.fold(it): FUNCTION for it in language.group_words if " " in it}
    paired = [word for word, role in roles.items() if role & PAIRED]
    for word in [it for it in paired if roles[it] & NEGATOR] or paired:
        roles[word] |= OPENS_PAIR
    bare = {language.unaccented(word): roles[word] for word in sorted(roles)}
    return {word: role for word, role in bare.items() if word not in lexicon} | roles
