"""`connote build es --words` with a million distinct forms, against a tenth of them.

The forms are Spanish words with and without affixes, so that most go through the refiners.
"""

import random
from itertools import product

import connote
from benchmarks.timing import python, scratch, side_by_side

FORMS = 1_000_000
PREFIXES = "", "re", "des", "in", "super"
SUFFIXES = "", "s", "es", "n", "mos", "ba", "do", "ndo", "ito", "mente"


def measure() -> tuple[float, float]:
    """Whole processes, with the lexicon built."""
    stems = [word for word in connote.build("es") if word.isalpha()]
    distinct = sorted(set(map("".join, product(PREFIXES, stems, SUFFIXES))))
    forms = random.Random(0).sample(distinct, FORMS)
    with scratch() as folder:
        many, few = folder / "many.txt", folder / "few.txt"
        many.write_text("\n".join(forms), "utf-8")
        few.write_text("\n".join(forms[::10]), "utf-8")
        build = "-m", "connote", "build", "es", "-o", folder / "es.tsv", "--words"
        python("-m", "connote", "score", "es", forms[0])
        return side_by_side(lambda: python(*build, many), lambda: python(*build, few))
