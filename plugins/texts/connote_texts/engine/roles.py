"""The roles that a token can play, and the notes that the rules leave on it. Each is one bit."""

from itertools import count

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
    "endings": (ENDING := next(_bits)),
    "sizes": (ADVERB := next(_bits)),
    "stances": (STANCE := next(_bits)),
    "yes_words": (YES := next(_bits)),
    "no_words": (NO := next(_bits)),
    "names": (NAME := next(_bits)),
    "prepositions": (PREPOSITION := next(_bits)),
    "abbreviations": (ABBREVIATION := next(_bits)),
    "function_words": (FUNCTION := next(_bits)),
    "asides": (ASIDE := next(_bits)) | FUNCTION,
    "formerly": CONCESSION,
    "rating_words": 0,
    "out_of": 0,
    "stars": 0,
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
OPENS_PAIR = next(_bits)
"""A paired negator without which the others deny nothing: *weder*, as against *noch*."""
QUESTION = next(_bits)
EXCLAMATION = next(_bits)
KNOWN = next(_bits)
STRONG = next(_bits)
"""Praise that even *too* doesn't turn into a complaint: *too adorable*."""
CAPITALISED = next(_bits)
MAYBE_A_NOUN = next(_bits)
"""It is capitalised in a language that capitalises every noun."""
SHOUTED = next(_bits)
CORRECTED = next(_bits)
DOUBTFUL = next(_bits)
"""A word whose answer is too unsure to count where a capital may make it a name."""
DASH = next(_bits)
"""A pause after which a capital is usual."""
DOT = next(_bits)
"""A full stop that may only belong to an abbreviation."""
UNMARKED = next(_bits)
"""A new form, for which the kernel has yet to work out the next three roles."""
OPENS_PHRASE = next(_bits)
OPENS_SITUATION = next(_bits)
CUED = next(_bits)
"""A word that may be a part of a situation."""
SITUATION = next(_bits)
SPENT = next(_bits)
"""A word that counts only as a part of a situation."""
UNWEIGHED = next(_bits)
"""A phrase that has not come up yet."""

CAPITALS = CAPITALISED | MAYBE_A_NOUN
PUNCTUATION = PAUSE | STOP
MARKS = PUNCTUATION | QUESTION | EXCLAMATION
DEGREE = INTENSIFIER | DIMINISHER
CLAUSE_END = PUNCTUATION | CONTRAST | CONCESSION | CLAUSE_OPENER
NEGATION = NEGATOR | TRAILING_NEGATOR | SELF_DENIED
INFLECTING = BELIEF | WORKING | RISE | FALL | ENDING | GOOD | ILL
"""The roles that a word has in all its forms."""

_notes = (1 << place for place in count())

NOTES = {
    "situation": (HAPPENED := next(_notes)),
    "capitals": (IN_CAPITALS := next(_notes)),
    "rise": (RISING := next(_notes)),
    "fall": (FALLING := next(_notes)),
    "ended": (ENDED := next(_notes)),
    "negated": (NEGATED := next(_notes)),
    "negation": (BARE_NEGATION := next(_notes)),
    "excessive": (EXCESSIVE := next(_notes)),
    "intensified": (INTENSIFIED := next(_notes)),
    "diminished": (DIMINISHED := next(_notes)),
    "supposed": (SUPPOSED := next(_notes)),
    "conceded": (CONCEDED := next(_notes)),
    "asked": (ASKED := next(_notes)),
    "exclaimed": (EXCLAIMED := next(_notes)),
    "faint": (FAINT := next(_notes)),
}
"""Each rule's name in the `words` column."""
