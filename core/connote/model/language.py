"""What connote needs to know about a language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

import attrs

from connote.characters import APOSTROPHE, INVISIBLE

_OTHER_WIDTH = re.compile("[\uff01-\uffee]+")
_UNUSUAL = re.compile(f"[\xa0’‘´′ʼ\uff01-\uffee{INVISIBLE.pattern[1:-1]}]")
"""All that folding changes, other than capitals."""
_ACCENTS = re.compile("[\u0300-\u036f\u0653-\u0655]")
"""Those of Latin, Greek and Cyrillic letters, and Arabic's hamza."""
_MAY_HAVE_ACCENTS = re.compile("[\x80-\u2dff]")
"""The alphabets. Chinese, Japanese and Korean come after them."""
_STAND_INS = {"ı": "i", "ə": "e", "ł": "l", "đ": "d", "ø": "o", "ß": "ss", "æ": "ae", "œ": "oe"}


class Lemma(NamedTuple):
    """A dictionary form. `negated` says that the word asked denies it, as *sevmedim* does."""

    spelling: str
    negated: bool = False


def _word_set(words: Iterable[str]) -> frozenset[str]:
    return frozenset(words.split() if isinstance(words, str) else words)


def _ordinary_width(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0])


@attrs.frozen(kw_only=True, eq=False)
class Language:
    """A language: its names, its default recipe and a little grammar.

    Only `code` and `name` are required. Subclass it to override `fold`, `lemmas` or `attests`.
    Sets of words are lower-case, and may be given as one string with spaces between them.
    """

    code: str
    """The shortest ISO 639 code, such as `tr` or `abz`."""
    name: str
    aliases: tuple[str, ...] = ()
    """Other codes and names that mean this language."""
    size: int | None = None
    """About how many words and phrases the default recipe has."""
    recipe: Mapping[str, Any] = attrs.field(factory=dict)
    """The default recipe, as TOML would give it. What it leaves out is connote's default."""
    rests_on: tuple[str, ...] = ()
    """What its default recipe knows it from, in a few words each, for `connote languages`."""
    usable: bool = True
    """False if its default recipe has too few words for any use, so that it is refused."""
    relatives: tuple[str, ...] = ()
    """The codes of languages whose words may stand in for those it lacks, the closest first."""
    encoding: str = "cp1252"
    """The legacy code page in which its speakers' spreadsheets save text."""
    column_names: Mapping[str, str] = attrs.field(factory=dict)
    """Its speakers' headings for `word`, `polarity`, `score` and `total`, with spaces between."""
    spaced: bool = True
    """Whether spaces stand between its words."""
    function_words: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    negators: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    """Words that deny what follows them: *not*, *without*."""
    trailing_negators: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    """Words that deny what precedes them: *değil*."""
    contrasts: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    """Words that open a clause which outweighs the one before: *but*."""
    negating_prefixes: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    negating_suffixes: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    """Like the prefixes, they reverse a stem's polarity: *un-*, *-less*. They have no hyphen."""
    group_words: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    """Plain words for who people are that the wordnets lack or link badly."""
    slurs: frozenset[str] = attrs.field(default=frozenset(), converter=_word_set)
    """Insults for who people are, which wordnets tend to list beside the plain word."""
    word_classes: Mapping[str, Iterable[str]] = attrs.field(factory=dict)
    """Further words and phrases for the rules for texts, by class: `{"intensifiers": ["very"]}`."""

    @property
    def has_own_grammar(self) -> bool:
        """False if it has none, or makes do with a relative's."""
        return bool(self.negators or self.trailing_negators)

    def fold(self, word: str) -> str:
        """The word in lower case, and less any marks that running text leaves out.

        Accents stay. Curly apostrophes become straight, and full-width letters ordinary ones.
        """
        if word.isascii() or not _UNUSUAL.search(word):
            return word.lower()
        word = APOSTROPHE.sub("'", INVISIBLE.sub("", word)).lower().replace("\xa0", " ")
        return _OTHER_WIDTH.sub(_ordinary_width, word)

    def unaccented(self, text: str) -> str:
        """Folded text as it is typed on a keyboard that lacks the language's own letters.

        >>> Language(code="tr", name="Turkish").unaccented("hayal kırıklığı")
        'hayal kirikligi'
        """
        if text.isascii() or not _MAY_HAVE_ACCENTS.search(text):
            return text
        text = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
        for letter, stand_in in _STAND_INS.items():
            text = text.replace(letter, stand_in)
        return unicodedata.normalize("NFC", text)

    def lemmas(self, word: str) -> Iterable[Lemma]:
        """The dictionary forms that a folded word may have, likeliest first.

        The caller takes the first that its lexicon has, so wrong guesses cost little.
        """
        return ()

    def listed_lemma(self, word: str) -> str | None:
        """The lemma that a dictionary of forms gives a folded word. It is never a guess."""
        return None

    def attests(self, word: str) -> bool:
        """Whether a folded word is surely spelled right, and is not another without its accents."""
        return word in self.function_words or self.listed_lemma(word) is not None

    def preparing(self) -> AbstractContextManager[object]:
        """Held while its default lexicon is built, so that slow work for `lemmas` can go beside."""
        return nullcontext()

    def other_language(self, texts: Callable[[], Iterable[str]]) -> "Language | None":
        """The language that a corpus is plainly in instead. Each call of `texts` starts it over."""
        return None

    def other_language_of(self, text: str) -> "Language | None":
        """The same for one text, which then gets no score. It is asked if words were unknown."""
        return None

    def fold_all(self, words: Sequence[str]) -> dict[str, int]:
        """Each folded form, with the place of the word that best stands for it.

        That is the word spelled just so, or else the first: *turkey* before *Turkey*.
        """
        places: dict[str, int] = {}
        for place, (word, folded) in enumerate(zip(words, map(self.fold, words), strict=True)):
            if word == folded or folded not in places:
                places[folded] = place
        return places
