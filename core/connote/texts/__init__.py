"""Scoring texts with a lexicon. docs/texts.md gives the rules."""

from connote.texts.files import apply_to_file, check_language, read_texts
from connote.texts.mixed import LanguageColumn
from connote.texts.scoring import TextScore, apply, as_texts, batches, weigh
from connote.texts.tally import Influence, Tally

__all__ = [
    "Influence",
    "LanguageColumn",
    "Tally",
    "TextScore",
    "apply",
    "apply_to_file",
    "as_texts",
    "batches",
    "check_language",
    "read_texts",
    "weigh",
]
