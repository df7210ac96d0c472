"""What the rules look up in a lexicon's rows and in its language's grammar."""

import attrs
import numpy as np

from connote import Basis, Entries, Flags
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
    classes: dict[str, set[str]]
    """The grammar's words by class, with those that the rules add."""
    is_built: bool
    """False for somebody's list of words, to which the rules add none of their own."""

    @classmethod
    def of(cls, lexicon: Entries, constants: Constants) -> "Listing":
        rows, language = lexicon.rows, lexicon.language

        def folded(chosen: Flags) -> set[str]:
            return {language.fold(rows.words[place]) for place in np.flatnonzero(chosen).tolist()}

        is_built = Basis.GRAPH in rows.basis
        given = folded(np.isin(rows.basis, _GIVEN) if is_built else rows.basis != "")
        classes = {}
        for name in CLASSES:
            listed = getattr(language, name, None) or language.word_classes.get(name, ())
            classes[name] = set(map(language.fold, [*listed, *constants.words.get(name, ())]))
        corrected = folded(rows.basis == Basis.CORRECTION)
        return cls(_roles(lexicon, classes), given, corrected, classes, is_built)


def _roles(lexicon: Entries, classes: dict[str, set[str]]) -> dict[str, int]:
    language = lexicon.language
    roles: dict[str, int] = {}
    for name, role in CLASSES.items():
        for word in classes[name] if role else ():
            roles[word] = roles.get(word, 0) | role
    # A phrase for who people are may have no row, and must still hide its words: *asylum seekers*.
    roles |= {language.fold(phrase): FUNCTION for phrase in language.group_words if " " in phrase}
    paired = [word for word, role in roles.items() if role & PAIRED]
    for word in [word for word in paired if roles[word] & NEGATOR] or paired:
        roles[word] |= OPENS_PAIR
    spellings = {language.unaccented(word): roles[word] for word in sorted(roles)}
    for word in sorted(classes["negators"]):
        if "'" in word[1:-1]:
            spellings[word.replace("'", " ")] = roles[word]  # *don t*
    return {word: role for word, role in spellings.items() if word not in lexicon} | roles
