"""Which words of a quoted text counted, and which part of a long one to show."""

from collections import defaultdict
from typing import NamedTuple

import regex

from connote import Lexicon
from connote.characters import UNSPACED
from connote.reports import CONTROLS
from connote_findings.measures import Figures
from connote_findings.words import parse_terms

_LONGEST = 300
"""Characters. A longer text is trimmed."""
_LETTER = rf"(?!{UNSPACED})\w"
"""Of a script with spaces. Emoji, and words in Chinese, may stand right beside other letters."""
_NAME = regex.compile(r"(?<=\p{Ll},? +)\p{Lu}\p{Ll}")
"""A word with a capital inside a sentence."""

Span = tuple[int, int]


class Mark(NamedTuple):
    """Where a word that counted stands in the text as typed."""

    start: int
    end: int
    weight: float


def locate(example: Figures, lexicon: Lexicon | None) -> Figures:
    """An example's `marks`, and the span that is `quoted`. `lexicon` is the one that scored it."""
    text, sign = example["text"], 1 if example["score"] > 0 else -1
    readings = None if lexicon is None else lexicon.read([text])
    if readings is None or readings.by_sentence is None:
        marks, sentences = _unmistakable(text, example["words"]), [(0, len(text))]
    else:
        tokens, spans = readings.by_token, readings.by_sentence
        every = map(Mark, tokens.start.tolist(), tokens.end.tolist(), tokens.weight.tolist())
        marks = [mark for mark in every if mark.weight]
        sentences = list(zip(spans.start.tolist(), spans.end.tolist(), strict=True))
    quoted = _telling(sentences, marks, sign) if len(text) > _LONGEST else (0, len(text))
    return {"marks": [mark._asdict() for mark in marks], "quoted": list(quoted)}


def pieces(example: Figures) -> list[tuple[str, str]]:
    """The quoted span on one line, in pieces, of which those that counted have their polarity."""
    text, (done, end) = example["text"], example["quoted"]
    found = [("… " * bool(done), "")]
    for mark in example["marks"]:
        if done <= mark["start"] and mark["end"] <= end:
            polarity = "positive" if mark["weight"] > 0 else "negative"
            found += [
                (text[done : mark["start"]], ""),
                (text[mark["start"] : mark["end"]], polarity),
            ]
            done = mark["end"]
    found += [(text[done:end], ""), (" …" * bool(text[end:].strip()), "")]
    return [(CONTROLS.sub(" ", piece), polarity) for piece, polarity in found if piece]


def _telling(sentences: list[Span], marks: list[Mark], sign: int) -> Span:
    """The sentence that did most for the score or, of a long one, the part round its chief word."""

    def marks_in(span: Span) -> list[Mark]:
        return [mark for mark in marks if span[0] <= mark.start < span[1]]

    first, last = max(
        sentences, key=lambda span: sum(sign * mark.weight for mark in marks_in(span))
    )
    chief = max(marks_in((first, last)), key=lambda mark: sign * mark.weight, default=None)
    start = max(first, min(chief.start - _LONGEST // 2, last - _LONGEST)) if chief else first
    return start, min(last, start + _LONGEST)


def _unmistakable(text: str, words: str) -> list[Mark]:
    """Without the lexicon, mark a word that the text has as often as it counted, names apart."""
    weights = defaultdict(list)
    for word, _, weight in parse_terms(words):
        weights[word].append(weight)
    marks: list[Mark] = []
    for word, counted in weights.items():
        pattern = r"\s+".join(map(regex.escape, word.split()))
        if regex.match(_LETTER, word):
            pattern = rf"(?<!\w){pattern}(?!\w)"
        found = list(regex.finditer(pattern, text, regex.IGNORECASE))
        if len(found) > len(counted):
            found = [match for match in found if not _NAME.match(text, match.start())]
        if len(found) == len(counted):
            marks += [Mark(*at.span(), weight) for at, weight in zip(found, counted, strict=True)]
    return sorted(marks)
