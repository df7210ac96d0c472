"""English words with the polarity that they have in finance."""

import csv
from typing import ClassVar

import attrs

from connote import Graph, Language, Seed, data
from connote_seeders.inquirer import INQUIRER

LOUGHRAN_MCDONALD = attrs.evolve(
    INQUIRER,  # one package holds both
    name="Loughran and McDonald's word lists",
    licence="free for academic research; commercial use needs the authors' licence",
    citation="Loughran and McDonald, 2011. When Is a Liability Not a Liability? Textual Analysis, "
    "Dictionaries, and 10-Ks.",
)
_VALUES = {"Positive": 1, "Negative": -1}
_PARADIGM = {
    1: "successful excellent profit beneficial improving improved success gains positive",
    -1: "negligent loss volatile wrong losses damages bad litigation failure down negative",
}


@attrs.frozen
class FinanceParadigm:
    """The 20 English seeds for finance of Hamilton, Clark, Leskovec and Jurafsky (2016)."""

    name: ClassVar[str] = "finance-paradigm"

    def seeds(self, graph: Graph, language: Language) -> list[Seed]:
        return [Seed(it, value, "en") for value, words in _PARADIGM.items() for it in words.split()]


@attrs.frozen
class LoughranMcdonald:
    """Loughran and McDonald's 354 positive and 2,355 negative words of company reports.

    They are free for academic research.
    """

    name: ClassVar[str] = "loughran-mcdonald"

    def resources(self, language: Language) -> list[data.Resource]:
        return [LOUGHRAN_MCDONALD]

    def seeds(self, graph: Graph, language: Language) -> list[Seed]:
        lines = data.read_bytes(data.fetch(LOUGHRAN_MCDONALD), "LM.csv").decode().splitlines()
        # A list's column has the year in which the word joined it, or 0.
        return [
            Seed(entry["Word"].lower(), value, "en")
            for entry in csv.DictReader(lines)
            for column, value in _VALUES.items()
            if int(entry[column]) > 0
        ]
