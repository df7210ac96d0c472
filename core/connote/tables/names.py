"""What people call their columns, and which row is therefore the header."""

from collections.abc import Sequence
from typing import Any, Literal
from unicodedata import normalize

import attrs

from connote.errors import ConnoteError, did_you_mean
from connote.limits import MAX_WORD_LENGTH
from connote.model.language import Language
from connote.tables.grid import NumberedRow, filled
from connote.tables.values import is_value, parse_number

_ENGLISH = {
    "word": "word words term token lemma entry phrase seed",
    "polarity": "polarity label sentiment class",
    "score": "score value rating valence valencemean meanvalence",
    "total": "total totals grandtotal sum average mean count",
    **{it: it for it in ("correction", "language", "pos", "concept", "weight", "text")},
}


def key(name: str) -> str:
    """A name without what people vary freely. It may be a whole text, of which the start will do.

    >>> key(" Valence_Mean")
    'valencemean'
    """
    text = normalize("NFC", name[:MAX_WORD_LENGTH]).strip().replace("İ", "i").casefold()
    return "".join(filter(str.isalnum, text)) or text


def role_of(name: str, language: Language | None) -> str | None:
    """What a column of this name holds, such as `word` for `Term` or `Spanish word`."""
    wanted = key(name)
    for known in (_ENGLISH, language.column_names if language else {}):
        for role, spellings in known.items():
            if wanted in spellings.split():
                return role
    return "word" if name.lower().endswith(("_word", " word", ".word")) else None


def places(name: str, header: Sequence[str]) -> list[int]:
    """The columns that have just this name or, failing that, its key.

    >>> places("Text", ["text", "Text"]), places("TEXT", ["text", "Text"])
    ([1], [0, 1])
    """
    exact = [place for place, it in enumerate(header) if it == name]
    return exact or [place for place, it in enumerate(header) if key(it) == key(name)]


def place_of(name: str, header: Sequence[str], where: str, advice: str = "Give") -> int:
    """The column that a user asked for, by name or by its number from 1."""
    found = places(name, header)
    if len(found) == 1:
        return found[0]
    if not found and name.isdecimal() and 0 < int(name) <= len(header):
        return int(name) - 1
    raise ConnoteError(
        f"{where} has {len(found) or 'no'} column{'s' * bool(found)} named '{name}'."
        f"{'' if found else did_you_mean(name, header)} {advice} the name or the number of one of"
        f" these: {', '.join(it[:40] for it in header[:50])}."
    )


@attrs.frozen
class Wanted:
    """The columns that a caller is looking for. They point to the sheet, delimiter and header."""

    asked: tuple[str | None, ...]
    """Names that the user gave."""
    content: Literal["texts", "words", "labels"]
    language: Language | None = None

    def count_in(self, cells: list[Any]) -> int:
        """How many wanted columns a row names."""
        texts = filled(cells)
        asked = {key(it) for it in self.asked if it and not it.isdecimal()} & {*map(key, texts)}
        if self.content == "texts":
            return len(asked)
        roles = {role_of(it, self.language) for it in texts if key(it) not in asked}
        if len(texts) == 1:
            return len(asked) or int("word" in roles)
        roles -= {None, "total", "text", "pos" if self.content == "labels" else None}
        count = len(asked) + len(roles) * bool(
            asked or roles & {"word", "polarity", "score", "correction"}
        )
        # `word,pos,score` is a header, but `word,pos` says that "word" is positive.
        is_wide = len(texts) > 3 and all(parse_number(it) is None for it in texts)
        is_labelled = any(map(is_value, texts)) and not is_wide
        return 0 if count == 1 and not asked and is_labelled else count

    def header_in(self, head: list[NumberedRow]) -> int | None:
        """The place among a file's first filled rows of the one that names most wanted columns.

        It is the first row, or has only titles above it, so no row of data is ever taken.
        """
        counts = {
            place: self.count_in(cells)
            for place, (_, cells) in enumerate(head)
            if not place or is_below_titles(head, place)
        }
        best = max(counts, key=lambda it: (counts[it], len(filled(head[it][1]))), default=None)
        return best if best is not None and counts[best] else None

    def is_met_by(self, head: list[NumberedRow]) -> bool:
        """Whether a sheet has a header, with every column that the user named."""
        place = self.header_in(head)
        names = (it for it in self.asked if it and not it.isdecimal())
        return place is not None and all(places(it, filled(head[place][1])) for it in names)


def is_below_titles(head: list[NumberedRow], place: int) -> bool:
    """Titles fill far fewer cells than the header, or start with fewer and are set apart."""
    line, cells = head[place][0], filled(head[place][1])
    widths = [len(filled(above)) for _, above in head[:place]]
    if parse_number(cells[0]) is not None:
        return False
    if max(widths) <= max(len(cells) - 2, len(cells) // 2):
        return True
    is_set_apart = line > head[place - 1][0] + 1 and head[place - 1][0] - head[0][0] == place - 1
    return is_set_apart and (widths[0] < len(cells) or widths == [1])
