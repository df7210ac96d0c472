"""List a language's commonest forms as the whole product scores them, to be read for errors.

    python scripts/common_words.py nl            # those that have a tone in a text
    python scripts/common_words.py nl --silent   # those that have none

A form that is scored by another word's row is followed by that word, and a guess by `?`. Mend an
error in the language's own words, plugins/seeders/connote_seeders/words/. It needs `wordfreq`.
"""

import argparse
import textwrap
from collections import defaultdict

import wordfreq

import connote

WORDFREQ_CODES = {"tl": "fil"}
BANDS = {"strong": 0.2, "clear": 0.08, "faint": 0.0}
"""The least size of a weight in each band."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("-n", type=int, default=5000, help="how many forms to score")
    parser.add_argument("--silent", action="store_true", help="list those without a tone")
    arguments = parser.parse_args()
    code = WORDFREQ_CODES.get(arguments.language, arguments.language)
    forms = [form for form in wordfreq.top_n_list(code, arguments.n) if not form.isdigit()]
    lexicon = connote.build(arguments.language)
    bands = defaultdict(list)
    for form, reading in zip(forms, lexicon.read(forms), strict=True):
        tokens = [term.token for term in reading.terms if term.token.weight]
        if tokens and not arguments.silent:
            bands[band_of(tokens[0].weight)].append(form + source_of(tokens[0], form))
        elif arguments.silent and not tokens:
            bands["silent"].append(form)
    for band, words in sorted(bands.items()):
        print(f"# {band} ({len(words)})", textwrap.fill(" ".join(words), 400), sep="\n")


def band_of(weight: float) -> str:
    size = next(name for name, least in BANDS.items() if abs(weight) >= least)
    return f"{'positive' if weight > 0 else 'negative'}, {size}"


def source_of(token: connote.Token, form: str) -> str:
    if token.basis == connote.Basis.SPELLING:
        return "?"
    return "" if token.form == form else f"<{token.form.replace(' ', '_')}"


if __name__ == "__main__":
    main()
