"""Scoring texts with a lexicon. docs/texts.md gives the rules."""

from connote.model.readings import POLARITIES
from connote.texts.files import apply_to_file, check_language, read_texts
from connote.texts.mixed import LanguageColumn, by_language
from connote.texts.scoring import TextScore, apply, as_texts, batches, weigh
from connote.texts.sharing import cores
from connote.texts.tally import Influence, Tally
from connote.texts.terms import BETWEEN_TERMS
from connote.texts.units import UNITS, Scored, Unit, columns_of

__all__ = [
    "BETWEEN_TERMS",
    "POLARITIES",
    "UNITS",
    "Influence",
    "LanguageColumn",
    "Scored",
    "Tally",
    "TextScore",
    "Unit",
    "apply",
    "apply_to_file",
    "as_texts",
    "batches",
    "by_language",
    "check_language",
    "columns_of",
    "cores",
    "read_texts",
    "weigh",
]
