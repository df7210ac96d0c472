"""The tokens that the rules work on, and the roles that they can play.

A role is one bit of an int. An `enum.Flag` would take ten times as long to test.
"""

from collections.abc import Container
from itertools import count

import attrs

from connote import Term, Token

_bits = (1 << place for place in count())

CLASSES = {
    "negators": (NEGATOR := next(_bits)),
    "trailing_negators": (TRAILING_NEGATOR := next(_bits)),
    "false_negators": (FALSE_NEGATOR := next(_bits)),
    "paired_negators": (PAIRED := next(_bits)),
    "cancelling_negators": (CANCELLING := next(_bits)),
    "restrictives": (RESTRICTIVE := next(_bits)),
    "absolute_negators": (ABSOLUTE := next(_bits)),
    "comparatives": (COMPARATIVE := next(_bits)),
    "belief_words": (BELIEF := next(_bits)),
    "workings": (WORKING := next(_bits)),
    "contrasts": (CONTRAST := next(_bits)),
    "concessions": (CONCESSION := next(_bits)),
    "clause_openers": (CLAUSE_OPENER := next(_bits)),
    "conjunctions": (CONJUNCTION := next(_bits)),
    "intensifiers": (INTENSIFIER := next(_bits)),
    "diminishers": (DIMINISHER := next(_bits)),
    "excess": (EXCESS := next(_bits)),
    "conditions": (CONDITION := next(_bits)),
    "wishes": (WISH := next(_bits)),
    "conditionals": (CONDITIONAL := next(_bits)),
    "titles": (TITLE := next(_bits)),
    "asking_why": (WHY := next(_bits)),
    "rises": (RISE := next(_bits)),
    "falls": (FALL := next(_bits)),
    "goods": (GOOD := next(_bits)),
    "ills": (ILL := next(_bits)),
    "function_words": (FUNCTION := next(_bits)),
}
"""The role of each class of words that a language may list. docs/languages.md describes them."""

PAUSE = next(_bits)
"""Punctuation that ends a clause."""
STOP = next(_bits)
"""Punctuation that ends a sentence."""
SIGN = next(_bits)
"""An emoji, an emoticon or written laughter."""
JUDGEMENT = next(_bits)
"""A polar word that voices an opinion."""
SELF_DENIED = next(_bits)
"""A form that holds its own negation, as *sevmedim* does. Its weight is its lemma's."""
NEGATIVE_IDIOM = next(_bits)
"""A phrase that has a negator in it, which is not denied again: *ce n'est pas mal*."""
ADVERB = next(_bits)
"""A polar word that may only give the degree of the next: *wonderfully inept*."""
CAPITALISED = next(_bits)
SHOUTED = next(_bits)
CORRECTED = next(_bits)
DOUBTFUL = next(_bits)
"""A word whose answer is too unsure to count where a capital may make it a name."""

PUNCTUATION = PAUSE | STOP
DEGREE = INTENSIFIER | DIMINISHER
CLAUSE_END = PUNCTUATION | CONTRAST | CONCESSION | CLAUSE_OPENER
NEGATION = NEGATOR | TRAILING_NEGATOR | SELF_DENIED
INFLECTING = BELIEF | WORKING | RISE | FALL | GOOD | ILL
"""The roles that a word has in all its forms."""
TRIGGER = (
    STOP
    | NEGATION
    | PAIRED
    | CONDITIONAL
    | DEGREE
    | ADVERB
    | EXCESS
    | CONTRAST
    | CONCESSION
    | CONDITION
    | WISH
    | RISE
    | FALL
)
"""The roles that set off a rule."""


@attrs.define(eq=False)
class Word(Token):
    """A token with what the rules need to know of it."""

    role: int = 0
    known: bool = False
    is_token: bool = True
    """False for punctuation."""
    matters: bool = False
    """Whether it has a weight or sets off a rule. The rules skip the rest."""
    key: str = ""
    """Its spelling as a part of phrases."""
    lemma_key: str = ""
    second_keys: Container[str] = ()
    """The second parts of the phrases that it may open."""
    term: Term | None = None
    """Its term where no rule bears on it, made once."""
