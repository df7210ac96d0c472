"""The phrases that are likely to be meant where their words stand together."""

from collections.abc import Callable

from xxhash import xxh3_64_intdigest

from connote import Entries, Language
from connote_texts.engine.kernel.hashing import NONE, mixed
from connote_texts.engine.listing import Listing
from connote_texts.engine.roles import FUNCTION, INTENSIFIER, NEGATOR


def plain_spelling(word: str, language: Language) -> str:
    """A folded word as a part of phrases, in which accents and apostrophes don't count."""
    return (word if word.isascii() else language.unaccented(word)).replace("'", "")


def key_of(spelling: str) -> int:
    """A plain spelling as the kernel has it, which is never 0."""
    return xxh3_64_intdigest(spelling.encode(errors="surrogatepass")) >> 4 or 1


class Keys(dict[str, list[int]]):
    """The keys of the pieces of each word of a phrase."""

    def __init__(self, language: Language, split: Callable[[str], list[str]]) -> None:
        self._language, self._split = language, split

    def __missing__(self, word: str) -> list[int]:
        spellings = [plain_spelling(piece, self._language) for piece in self._split(word)]
        keys = self[word] = list(map(key_of, spellings))
        return keys


def phrases_of(
    lexicon: Entries, listing: Listing, keys: Keys, first_form: int
) -> tuple[list[str], dict[int, int]]:
    """The grammar's and the lexicon's phrases, and the entries of the kernel's table for them."""
    # Where two phrases differ only in what doesn't count, the one that comes first is taken.
    spaced = [phrase for phrase in (*listing.roles, *lexicon.folded_places) if " " in phrase]
    spaced.sort(key=lambda phrase: phrase not in listing.given)
    meant = [phrase for phrase in spaced if _is_meant(phrase, lexicon, listing)]
    phrases: list[str] = []
    entries: dict[int, int] = {}
    for phrase in (*sorted(listing.corrected), *meant):
        words = phrase.split() if " " in phrase else phrase.split("-")
        parts, path = [key for word in words for key in keys[word]], 0
        if len(parts) < 2 or not all(keys[word] for word in words):
            continue
        for key in parts:
            path = mixed(path, key)
            entries.setdefault(path, NONE)
        if entries[path] == NONE:
            entries[path] = first_form + len(phrases)
            phrases.append(phrase)
    return phrases, entries


def _is_meant(phrase: str, lexicon: Entries, listing: Listing) -> bool:
    """A phrase hides its words, and a dictionary's is often rarer than they are: *buy it*.

    So it needs two words of substance, and must not overrule a word whose score was given.
    """
    parts = phrase.split()
    if not listing.corrected.isdisjoint(parts):
        return False
    if phrase in listing.roles:
        return True
    if phrase in listing.given:  # but *very good* is left to the rule of degree
        is_graded = len(parts) == 2 and listing.roles.get(parts[0], 0) & INTENSIFIER
        return not (is_graded and parts[1] in listing.given and _is_judgement(parts[1], lexicon))
    roles = [listing.roles[part] for part in parts if part in listing.roles]
    if any(role & NEGATOR for role in roles):
        return False
    if len(parts) - sum(role & FUNCTION != 0 for role in roles) < 2:
        return False
    if not lexicon.rows.basis.item(lexicon.folded_places[phrase]):
        return False
    return not any(_is_judgement(part, lexicon) for part in parts if part in listing.given)


def _is_judgement(word: str, lexicon: Entries) -> bool:
    scores, place = lexicon.rows.scores, lexicon.folded_places[word]
    return abs(scores.score.item(place)) >= 0.5 and not scores.opinion.item(place) < 0.5
