"""The constants of the rules, which are the same for every language."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

import attrs
from attrs.validators import ge, gt, le

from connote import did_you_mean
from connote_texts.engine.roles import CLASSES

_SHARE, _FACTOR = [ge(0.0), le(1.0)], [ge(-10.0), le(10.0)]


@attrs.frozen(kw_only=True)
class Constants:
    """scripts/text_scoreboard.py measures a change to them."""

    words: Mapping[str, tuple[str, ...]] = attrs.field(factory=dict)
    """Words and phrases to add to the language's classes: `{ negators = ["nah"] }`."""
    emphasis: float = attrs.field(default=1.7, validator=[gt(0), le(10)])
    """A word weighs its score to this power."""
    pleasant: float = attrs.field(default=0.7, validator=_FACTOR)
    """The factor on a positive word: all kinds of text have more of them than of negative ones."""
    pleasant_topic: float = attrs.field(default=0.15, validator=_SHARE)
    """The share of its weight that a positive word keeps if it voices no opinion: *holiday*."""
    unpleasant_topic: float = attrs.field(default=0.43, validator=_SHARE)
    """The same for a negative one: *murder*."""
    inferred: float = attrs.field(default=0.6, validator=_SHARE)
    """The factor on a word whose score was inferred, in a lexicon where others' were given."""
    guessed: float = attrs.field(default=0.3, validator=_SHARE)
    """The factor on a word that is only guessed from its spelling."""
    signs: float = attrs.field(default=1.0, validator=_FACTOR)
    """The factor on an emoji, an emoticon or written laughter."""
    intensified: float = attrs.field(default=1.5, validator=_FACTOR)
    """The factor after *very*."""
    diminished: float = attrs.field(default=0.6, validator=_FACTOR)
    """The factor after *somewhat*."""
    stressed: float = attrs.field(default=1.3, validator=_FACTOR)
    """The factor for capitals, and for an exclamation mark."""
    reach: int = attrs.field(default=3, validator=[ge(1), le(20)])
    """How many words, function words apart, a negator looks through for a judgement."""
    denied_good: float = attrs.field(default=-1.0, validator=_FACTOR)
    """The factor on a denied positive word: *not good* is bad."""
    denied_bad: float = attrs.field(default=-0.1, validator=_FACTOR)
    """The factor on a denied negative word: *not bad* is only faint praise."""
    denied_fact: float = attrs.field(default=-0.09, validator=_FACTOR)
    """The weight of a negation that denies no polar word. It is too small to change a label."""
    complaint: float = attrs.field(default=-0.25, validator=_FACTOR)
    """The weight of *too long* and of *doesn't work*, and the least of a denied judgement."""
    conceded: float = attrs.field(default=0.33, validator=_FACTOR)
    """The factor before *but*, and after *although*."""
    supposed: float = attrs.field(default=0.25, validator=_FACTOR)
    """The factor in a question, a condition or a wish."""
    trend: float = attrs.field(default=0.3, validator=_FACTOR)
    """The weight of a rise in something good, or a fall in something bad."""
    least_harm: float = attrs.field(default=-0.1, validator=_FACTOR)
    """A thing that weighs this or less is a harm, and it is good news when it ends."""
    situations: float = attrs.field(default=1.0, validator=_FACTOR)
    """The factor on a situation, such as *demanded a refund*."""
    faint_below: float = attrs.field(default=0.12, validator=_SHARE)
    """A sentence whose weights' sizes add up to less voices no opinion, as *a holiday* doesn't."""
    faint: float = attrs.field(default=0.03, validator=_SHARE)
    """The factor on such a sentence, which leaves enough to order texts that are neutral."""
    shortest_sentence: int = attrs.field(default=6, validator=[ge(1), le(1000)])
    """A sentence counts as at least this many tokens long."""
    dilution: float = attrs.field(default=0.04, validator=[gt(0), le(1000)])
    """How much each token pulls a text's score towards zero."""
    least_known: float = attrs.field(default=0.15, validator=_SHARE)
    """A text is unknown if less than this share of its tokens is known. Guesses don't count."""
    negative_up_to: float = attrs.field(default=-0.02, validator=[ge(-1), le(1)])
    """A text is negative up to this score."""
    positive_from: float = attrs.field(default=0.05, validator=[ge(-1), le(1)])
    """A text is positive from this score, and neutral between the two."""

    @words.validator
    def _check_classes(self, _attribute: object, words: Mapping[str, object]) -> None:
        for name in words:
            if name not in CLASSES:
                hint = did_you_mean(name, CLASSES) or f" There are: {', '.join(CLASSES)}."
                raise ValueError(f"there is no class of words '{name}'.{hint}")

    @positive_from.validator
    def _check_cuts(self, _attribute: object, positive_from: float) -> None:
        if positive_from < self.negative_up_to:
            raise ValueError("`positive_from` must not be below `negative_up_to`.")

    def weight(self, score: float, opinion: float) -> float:
        """What a polar word adds to a text, by its score and how far it voices an opinion."""
        topic = self.pleasant_topic if score > 0 else self.unpleasant_topic
        size: float = abs(score) ** self.emphasis * (topic + (1 - topic) * opinion)
        return size * self.pleasant if score > 0 else -size


if TYPE_CHECKING:
    Numbers = Constants
else:
    _NUMBERS = [(field.name, field.type) for field in attrs.fields(Constants)]
    Numbers = NamedTuple(
        "Numbers", [(name, kind) for name, kind in _NUMBERS if kind in (int, float)]
    )
    """The constants, in a form that numba takes."""
