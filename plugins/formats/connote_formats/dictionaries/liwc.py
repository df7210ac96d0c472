"""LIWC's `.dic`, which the moral foundations dictionaries use too."""

import logging
import re
from collections import defaultdict
from pathlib import Path

from connote import Language
from connote.tables import Dictionary, malformed
from connote_formats.dictionaries.categories import of_categories

_CATEGORY = re.compile(r"(\d+)\s+([^\t(]+).*")
"""LIWC2015 explains each name: `31 posemo (Positive Emotions)`."""
_CODE = re.compile(r"(?:<([^<>]+)>|\(([\d ]+)\))?(\d+)(?:/(\d+))?")
"""`12`; or `<of>12/13` and `(2 3)12/13`: 12 before *of*, or after a word of 2 or 3, else 13."""
_ENTRY = re.compile(rf"([^\t]+(?=\t)|[^\t]+?)((?:[\s,]+{_CODE.pattern})+)")
"""A tab ends the entry, so that `catch 22` keeps its number. Without one, the first number does."""
_AFTER_CATEGORY = re.compile(r"\((\d+)\) (.+)")
"""LIWC2015 writes `(53) like*`."""

_log = logging.getLogger("connote.dictionaries")


def read(lines: list[str], path: Path, language: Language, _scale: object) -> Dictionary | None:
    """None unless the file has its categories between two lines of `%`, at the top."""
    rows = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    marks = [place for place, (_, line) in enumerate(rows) if line == "%"]
    if not marks or (marks[0] and path.suffix.lower() != ".dic"):
        return None
    if len(marks) == 1:
        raise malformed(path, *rows[-1], "a second % after the categories")
    names: dict[int, str] = {}
    for number, line in rows[marks[0] + 1 : marks[1]]:
        if not (match := _CATEGORY.fullmatch(line)):
            raise malformed(path, number, line, "a category's number and its name")
        names[int(match[1])] = match[2].strip()

    members: dict[int, list[str]] = defaultdict(list)
    after: list[tuple[str, str, int]] = []
    for number, line in rows[marks[1] + 1 :]:
        if not (match := _ENTRY.fullmatch(line)):
            raise malformed(path, number, line, "an entry and the numbers of its categories")
        entry = match[1].strip()
        for following, preceding, code, otherwise in _CODE.findall(match[2]):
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

    if unnamed := sorted(members.keys() - names.keys()):
        _log.warning(f"{path}: categories without a name at the top are left out: {unnamed}.")
    categories: dict[str, list[str]] = {}
    for code, name in names.items():
        categories.setdefault(name, []).extend(members[code])
    return of_categories(categories, language, exclusive=True)
