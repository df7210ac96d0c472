"""The patterns of situations/: what is praise or complaint without an adjective.

docs/languages.md gives their format. Each word or stem that a pattern has is a cue, with a number.
"""

import re
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

import tomli

from connote import Language
from connote_texts.engine.kernel.hashing import NONE
from connote_texts.engine.kernel.situations import GAP, NOT, step
from connote_texts.engine.listing import Listing
from connote_texts.engine.phrases import plain_spelling

FOLDER = Path(__file__).parents[1] / "situations"

_NOT, _STEM = "NOT", "*"
_SLOT = re.compile(r"(\+?)([^\s+]+)")

Step = tuple[str, bool]
"""A word, a stem or NOT, and whether it must follow the one before it at once."""


class Patterns:
    """A language's patterns, with every choice of words spelled out."""

    def __init__(
        self, language: Language, listing: Listing, split: Callable[[str], list[str]], first: int
    ) -> None:
        self.cues: dict[str, int] = {_NOT: NOT}
        self.entries: dict[int, int] = {}
        """Those of the kernel's table. The situations' forms are numbered from `first`."""
        self.wordings: list[str] = []
        self.scores: list[float] = []
        self._language, self._split, self._first = language, split, first
        for steps, score in _wordings(language) if listing.is_built else ():
            wording = " ".join(word for word, _ in steps).replace(_NOT, "not")
            if not any(f" {word} " in f" {wording} " for word in listing.corrected):
                self._add(steps, wording, score)

    def _add(self, steps: list[Step], wording: str, score: float) -> None:
        path = 0
        for word, is_adjacent in steps:
            for place, piece in enumerate(self._pieces(word)):
                cue = self.cues.setdefault(piece, len(self.cues) + 1)
                if not is_adjacent and place == 0:
                    self.entries[step(path, GAP, False)] = NONE
                path = step(path, cue, is_adjacent or place > 0)
                self.entries.setdefault(path, NONE)
        if path and self.entries[path] == NONE:
            self.entries[path] = self._first + len(self.wordings)
            self.wordings.append(wording)
            self.scores.append(score)

    def _pieces(self, word: str) -> list[str]:
        pieces = [word] if word == _NOT or word.endswith(_STEM) else self._split(word) or [word]
        return [piece if piece == _NOT else _spelling(piece, self._language) for piece in pieces]


class Cues:
    """Finds the cues of a word."""

    def __init__(self, cues: list[str], language: Language) -> None:
        self._language, self._prefixes = language, tuple(language.negating_prefixes)
        self._numbers = {cue: number for number, cue in enumerate(cues, NOT) if cue != _NOT}
        self._stems = {cue[:-1]: self._numbers[cue] for cue in cues if cue.endswith(_STEM)}

    def of(self, word: str, spelling: str, lemma: str) -> tuple[int, int, int]:
        """The cues of a folded word: by its plain spelling, its lemma's and its stem's; or 0."""
        if not self._numbers:
            return 0, 0, 0
        language, stem = self._language, 0
        # A form that has a row of its own, as *broke* does, came without a lemma.
        listed = None if lemma in self._numbers else language.listed_lemma(word)
        if listed and word.startswith(self._prefixes) == listed.startswith(self._prefixes):
            lemma = plain_spelling(listed, language)
        for end in range(len(spelling) if self._stems else 0, 1, -1):
            if stem := self._stems.get(spelling[:end], 0):
                break
        lemma_cue = self._numbers.get(lemma, 0) if lemma != spelling else 0
        return self._numbers.get(spelling, 0), lemma_cue, stem


def _spelling(piece: str, language: Language) -> str:
    return plain_spelling(language.fold(piece), language)


def _wordings(language: Language) -> Iterator[tuple[list[Step], float]]:
    """Each way to say each situation, in the language or else in its closest relative."""
    files = [FOLDER / f"{code}.toml" for code in (language.code, *language.relatives)]
    if not (file := next(filter(Path.exists, files), None)):
        return
    _, *lines = (FOLDER / "situations.tsv").read_text("utf-8").splitlines()
    scores = {name: float(score) for name, score, _ in (line.split("\t") for line in lines)}
    text = file.read_text("utf-8")
    stems = sorted(set(re.findall(r'[^\s"|+,]+\*', text)))
    # A word has only its longest stem, so a stem stands for the longer ones too.
    longer = {stem: [other for other in stems if other.startswith(stem[:-1])] for stem in stems}
    for name, patterns in tomli.loads(text).items():
        for pattern in patterns.split(","):
            before, either, after = pattern.partition("~")
            for order in (f"{before} {after}", f"{after} {before}") if either else (pattern,):
                slots = [_choices(slot, bool(plus), longer) for plus, slot in _SLOT.findall(order)]
                yield from ((list(steps), scores[name]) for steps in product(*slots))


def _choices(slot: str, is_adjacent: bool, longer: dict[str, list[str]]) -> list[Step]:
    words = [word for choice in slot.split("|") for word in longer.get(choice, [choice])]
    return [(word, is_adjacent) for word in words]
