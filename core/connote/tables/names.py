"""What people call their columns."""

from collections.abc import Iterable, Sequence
from unicodedata import normalize

from connote.tables.grid import text_of

WORD = frozenset(
    {"word", "words", "term", "token", "lemma", "entry", "phrase", "seed"}
    | {"kelime", "sözcük", "palavra", "palabra", "parola", "mot", "wort", "woord", "слово"}
)
LABEL = frozenset(
    {"polarity", "label", "sentiment", "class"}
    | {"etiket", "duygu", "polaridade", "polaridad", "polarità", "polarité", "polarität"}
)
NUMBER = frozenset({"score", "value", "rating", "valence", "valencemean", "meanvalence"})
CORRECTION = frozenset({"correction"})
LANGUAGE = frozenset({"language"})
POS = frozenset({"pos"})
CONCEPT = frozenset({"concept"})
WEIGHT = frozenset({"weight"})
TOTAL = frozenset(
    {"total", "totals", "grandtotal", "sum", "average", "mean", "count"}
    | {"toplam", "ortalama", "soma", "suma", "totale", "totaal", "summe", "gesamt", "итого"}
)
"""What people call the row below a table."""
TEXT = frozenset({"text"})


def key(name: object) -> str:
    """A name without what people vary freely.

    >>> key(" Valence_Mean")
    'valencemean'
    """
    text = normalize("NFC", text_of(name)).strip().replace("İ", "i").casefold()
    return "".join(filter(str.isalnum, text)) or text


def keys(*names: str | None) -> frozenset[str]:
    """The keys of those names that were given."""
    return frozenset(key(name) for name in names if name)


def count(cells: Iterable[object], wanted: frozenset[str]) -> int:
    """How many of the wanted names are among the cells."""
    return len(wanted.intersection(map(key, cells)))


def places(name: str, header: Sequence[str]) -> list[int]:
    """The columns that have just this name or, failing that, its key.

    >>> places("Text", ["text", "Text"]), places("TEXT", ["text", "Text"])
    ([1], [0, 1])
    """
    exact = [place for place, it in enumerate(header) if it == name]
    return exact or [place for place, it in enumerate(header) if key(it) == key(name)]


def ends_in_word(name: str) -> bool:
    """Whether it is a name such as `Ita_Word` or `Spanish word`."""
    return name.lower().endswith(("_word", " word", ".word"))
