"""What reading texts needs of a lexicon. It is worked out once, however many calls there are."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from connote.model.entries import Entries
from connote.model.language import Language
from connote.model.polarity import Basis
from connote.model.rows import Rows
from connote.texts.phrases import Phrases
from connote.texts.rules import Role
from connote.texts.signs import plain
from connote.texts.tokens import PAUSE, STOP, Tokenizer

_FULL_STOP = Role.ENDS_CLAUSE | Role.ENDS_SENTENCE
_PUNCTUATION = {"": _FULL_STOP, STOP: _FULL_STOP, PAUSE: Role.ENDS_CLAUSE}


class Prepared(NamedTuple):
    tokenizer: Tokenizer
    phrases: Phrases
    grammar: dict[str, Role]
    """The roles of punctuation and of the language's listed words, with accents or without."""
    dressed: dict[str, str]
    """Each corrected emoji as its correction spells it, by its plain form."""


_made: WeakKeyDictionary[Rows, dict[Language, Prepared]] = WeakKeyDictionary()


def prepared(lexicon: Entries) -> Prepared:
    """The preparations for a lexicon."""
    rows, language = lexicon.rows, lexicon.language
    made = _made.setdefault(rows, {})
    if language not in made:
        grammar, corrected = _grammar(lexicon), rows.take(rows.basis == Basis.CORRECTION).words
        made[language] = Prepared(
            Tokenizer(lexicon, grammar.keys()),
            Phrases(_phrases(lexicon), language),
            grammar | _PUNCTUATION,
            {plain(word): word for word in corrected if len(plain(word)) == 1},
        )
    return made[language]


def _grammar(lexicon: Entries) -> dict[str, Role]:
    language = lexicon.language
    roles = dict.fromkeys(language.function_words, Role.TOKEN)
    for words, role in (
        (language.negators, Role.NEGATOR),
        (language.trailing_negators, Role.TRAILING_NEGATOR),
        (language.contrasts, Role.CONTRAST | Role.ENDS_CLAUSE),
    ):
        roles |= {word: roles.get(word, Role.TOKEN) | role for word in words}
    bare = {language.unaccented(word): roles[word] for word in sorted(roles)}
    return {word: role for word, role in bare.items() if word not in lexicon} | roles


def _phrases(lexicon: Entries) -> Iterator[str]:
    """A phrase hides its words. So it needs an answer, and can't end in a negator, like *ya no*."""
    negators, answered = lexicon.language.negators, (lexicon.rows.basis != "").tolist()
    for word, place in lexicon.folded_places.items():
        several = " " in word or "-" in word.strip("-")
        if several and answered[place] and word.rpartition(" ")[2] not in negators:
            yield word
