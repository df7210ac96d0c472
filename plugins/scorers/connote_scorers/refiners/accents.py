"""Finding the words that someone typed without their accents or special letters."""

from weakref import WeakKeyDictionary

from connote import Lexicon, Rows

_indexes: WeakKeyDictionary[Rows, dict[str, list[str]]] = WeakKeyDictionary()


def accented_places(typed: str, lexicon: Lexicon) -> list[int]:
    """The known words that give this folded word when some of their accents are dropped.

    It only ever adds accents: *olum* may be *ölüm*, but *öldü* is never *oldu*.
    """
    unaccented = lexicon.language.unaccented
    bare = unaccented(typed)

    def adds_accents(word: str) -> bool:
        pairs = zip(typed, word, strict=False)
        return typed == bare or all(ours in (its, unaccented(its)) for ours, its in pairs)

    words = filter(adds_accents, _index(lexicon).get(bare, ()))
    places = map(lexicon.folded_places.__getitem__, words)
    return [place for place in places if lexicon.rows.basis[place]]


def _index(lexicon: Lexicon) -> dict[str, list[str]]:
    """The accented words by their unaccented spellings. It is made once for a lexicon."""
    if (index := _indexes.get(lexicon.rows)) is None:
        index = _indexes[lexicon.rows] = {}
        words = [it for it in lexicon.folded_places if not it.isascii() and "\n" not in it]
        plain = lexicon.language.unaccented("\n".join(words)).split("\n")  # one call is far faster
        for word, bare in zip(words, plain, strict=False):
            if word != bare:
                index.setdefault(bare, []).append(word)
    return index
