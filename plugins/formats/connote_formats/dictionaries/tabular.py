"""Tables of categories: a row for each word and category, or a column for each category."""

import logging
import re
from itertools import zip_longest

import attrs

from connote import ConnoteError, Language, Polarity, did_you_mean, language_of
from connote.tables import Dictionary, WordTable, is_value, parse_number
from connote_formats.dictionaries.categories import of_categories, sign_of

Column = tuple[str, ...]

_HEADING = re.compile(r"category|emotion|sentiment|affect.*|foundation", re.IGNORECASE)
_EMOTIONS = {"anger", "anticipation", "disgust", "fear", "joy", "sadness", "surprise", "trust"}
_YES = re.compile(r"1(\.0+)?|x|true|yes|(19|20)\d\d(\.0)?", re.IGNORECASE)
_NO = re.compile(r"|0(\.0+)?|false|no|[-−](19|20)\d\d(\.0)?", re.IGNORECASE)
"""Loughran and McDonald give the year in which a word was added, or with a minus, removed."""
_MODALS = {"1": "Strong_Modal", "2": "Moderate_Modal", "3": "Weak_Modal"}
"""Their older files have one column for the three."""

_log = logging.getLogger("connote.dictionaries")


def read(table: WordTable, language: Language) -> Dictionary | None:
    """None for a table of labels or ratings."""
    return _long(table, language) or _wide(table, language) or _side_by_side(table, language)


def _columns(rows: list[list[str]]) -> list[Column]:
    return list(zip_longest(*rows, fillvalue=""))


def _long(table: WordTable, language: Language) -> Dictionary | None:
    """tidytext's word and category, and NRC's, which has a third column of 0 or 1."""
    rows = [cells for _, cells in table.rows]
    if not table.header:  # NRC's older files start with their terms of use
        rows = rows[next((at for at, cells in enumerate(rows) if len(cells) == 3), 0) :]
    columns = _columns(rows)
    header = dict(enumerate(table.header[: len(columns)]))
    headed = [at for at, name in header.items() if _HEADING.fullmatch(name)]
    if not header and len(columns) in (2, 3) and _EMOTIONS & {*columns[1]}:
        word, category, numbers = 0, 1, list(range(2, len(columns)))
    elif len(headed) == 1 and table.named("word") and {*table.named("polarity")} <= {*headed}:
        word, category = table.word_column(None), headed[0]
        numbers = [at for at in header if header[at] and at != category and table.holds_values(at)]
    else:
        return None
    names = {name for name in columns[category] if name and not is_value(name)}
    is_misspelt = any(did_you_mean(name, Polarity) and not sign_of(name) for name in names)
    values = [*map(parse_number, columns[numbers[0]])] if numbers else [1.0] * len(rows)
    is_share = all(value is not None and 0 <= value <= 1 for value in values)
    if not names or is_misspelt or not is_share or len(numbers) > 1 or not all(columns[category]):
        return None
    if not {*values} <= {0, 1}:
        _log.warning(f"{table.where}: a word counts once in its categories, whatever its number.")
    categories: dict[str, list[str]] = {name: [] for name in sorted({*columns[category]})}
    for entry, name, value in zip(columns[word], columns[category], values, strict=True):
        if value:
            categories[name].append(re.sub(r"(?<=\w)--\w.*", "", entry))  # `term--its, synonyms`
    return of_categories(categories, language)


def _wide(table: WordTable, language: Language) -> Dictionary | None:
    """Under each category, a mark for its words: 1, X, a year, or the category's name."""
    if table.named("score") or table.named("polarity"):
        return None
    rows = [table.header] * bool(table.header) + [cells for _, cells in table.rows]
    marked: dict[str, list[bool]] = {}
    others: dict[str, list[str]] = {}
    for name, *cells in _columns(rows):
        distinct = {*cells}
        yes = {it for it in distinct if _YES.fullmatch(it)}
        if "" in distinct:
            yes |= {it for it in distinct if it.lower() == name.lower()}
        if not name or parse_number(name) is not None or not any(distinct):
            continue
        if all(map(_NO.fullmatch, distinct - yes)):
            marked[name] = [cell in yes for cell in cells]
        elif name == "Modal" and distinct <= {"0", *_MODALS}:
            marked |= {modal: [cell == code for cell in cells] for code, modal in _MODALS.items()}
        else:
            others[name] = cells
    if len(marked) < 2 or not others:
        return None
    for name in filter(sign_of, others):
        odd = next(it for it in others[name] if not (_YES.fullmatch(it) or _NO.fullmatch(it)))
        raise ConnoteError(
            f"{table.where}: '{odd[:40]}' under '{name}' is no mark. Write 1 for a word that is in"
            " the category, and 0 for one that is not."
        )
    words = _words(others, table, language)
    has_senses = "Defined" in others and any("#" in word for word in words)
    if has_senses:
        words = _commonest_senses(words, others["Defined"])
    categories = {
        name: [word for word, mark in zip(words, marks, strict=True) if mark]
        for name, marks in marked.items()
    }
    return attrs.evolve(of_categories(categories, language, has_senses), loose=has_senses)


def _words(columns: dict[str, list[str]], table: WordTable, language: Language) -> list[str]:
    """The words or, where NRC has translated them, those of the language."""
    names = {heading: re.sub(r"(?i)[ _.]word$|\s*[(-].*", "", heading) for heading in columns}
    codes = {heading: language_of(name).code for heading, name in names.items() if name.istitle()}
    codes = {heading: code for heading, code in codes.items() if code != names[heading]}
    if len(codes) < 2:
        named = table.header[table.word_column(None)] if table.header else ""
        return columns.get(named) or next(iter(columns.values()))
    for heading, code in codes.items():
        if code == language.code:
            return ["" if word == "NO TRANSLATION" else word for word in columns[heading]]
    raise ConnoteError(
        f"{table.where} has words in several languages. Name one with --language:"
        f" {', '.join(names[heading] for heading in codes)}."
    )


def _commonest_senses(entries: list[str], definitions: list[str]) -> list[str]:
    """The General Inquirer's `KIND#1` as `KIND` if that sense has most uses, and else empty."""
    shares = [int(m[1]) if (m := re.match(r"\| *(\d+)%", it)) else 0 for it in definitions]
    words = [entry.partition("#")[0].rstrip(">") for entry in entries]
    best: dict[str, int] = {}
    for place in sorted(range(len(words)), key=lambda place: -shares[place]):
        best.setdefault(words[place], place)
    return [word if best[word] == place else "" for place, word in enumerate(words)]


def _side_by_side(table: WordTable, language: Language) -> Dictionary | None:
    """A list of words under each heading, of which one is positive and one negative."""
    columns = _columns([cells for _, cells in table.rows])
    if table.header or not {sign_of(column[0]) for column in columns} >= {1, -1}:
        return None
    if any(map(table.holds_values, range(len(columns)))):
        return None
    return of_categories({name: words for name, *words in columns if name}, language)
