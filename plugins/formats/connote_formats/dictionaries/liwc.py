"""LIWC's `.dic`, which the moral foundations dictionaries use too."""

import re
from pathlib import Path

from connote import Language
from connote.tables import Dictionary, malformed
from connote_formats.dictionaries.categories import of_categories

_CATEGORY = re.compile(r"(\d+)\s+([^\t(]+).*")
"""LIWC2015 explains each name: `31 posemo (Positive Emotions)`."""
_CODE = re.compile(r"(?:<([^<>]+)>|\(([\d ]+)\))?(\d+)(?:/(\d+))?")
"""`12`; or `<of>12/13` and `(2 3)12/13`: 12 before *of*, or after a word of 2 or 3, else 13."""
_ENTRY = re.compile(rf"([^\t]+?)((?:[\s,]+{_CODE.pattern})+)")
_AFTER_CATEGORY = re.compile(r"\((\d+)\) (.+)")
"""LIWC2015 writes `(53) like*`."""


def read(lines: list[str], path: Path, language: Language, _scale: object) -> Dictionary | None:
    """None unless the file starts with its categories between two lines of `%`."""
    rows = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    marks = [place for place, (_, line) in enumerate(rows) if line == "%"]
    if marks[:1] != [0]:
        return None
    if len(marks) == 1:
        raise malformed(path, *rows[-1], "a second % after the categories")
    names: dict[int, str] = {}
    for number, line in rows[1 : marks[1]]:
        if not (match := _CATEGORY.fullmatch(line)):
            raise malformed(path, number, line, "a category's number and its name")
        names[int(match[1])] = match[2].strip()

    members: dict[int, list[str]] = {code: [] for code in names}
    after: list[tuple[str, str, int]] = []
    for number, line in rows[marks[1] + 1 :]:
        if not (match := _ENTRY.fullmatch(line)):
            raise malformed(path, number, line, "an entry and the numbers of its categories")
        entry = match[1].strip()
        for following, preceding, code, otherwise in _CODE.findall(match[2]):
            if not {int(code), int(otherwise or code)} <= names.keys():
                raise malformed(path, number, line, "only categories that are listed at the top")
            if following:
                members[int(code)].append(f"{entry} ({following})")
            elif preceding:
                after += [(earlier, entry, int(code)) for earlier in preceding.split()]
            elif parts := _AFTER_CATEGORY.fullmatch(entry):
                after.append((parts[1], parts[2], int(code)))
            else:
                members[int(code)].append(entry)
            if otherwise:
                members[int(otherwise)].append(entry)
    plain = {code: [it for it in entries if "(" not in it] for code, entries in members.items()}
    for earlier, entry, code in after:
        members[code] += [f"({word}) {entry}" for word in plain.get(int(earlier), ())]

    categories: dict[str, list[str]] = {}
    for code, name in names.items():
        categories.setdefault(name, []).extend(members[code])
    return of_categories(categories, language, exclusive=True)
