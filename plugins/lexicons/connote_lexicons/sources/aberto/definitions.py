"""The relations that the dictionary's definitions state.

An entry has its headword on one line, and then labels and definitions, each on a line of its own:

    * *Alegre*,^1
    _adj. Fig._
    Contente; que não é triste: _um dia alegre_.
    (Do lat. _alacer_)
"""

import re
from collections.abc import Iterable, Iterator

from connote_lexicons.sources.aberto.spelling import modernised

_WORD = r"[^\W\d_]+(?:-[^\W\d_]+)*"
_WORDS = rf"{_WORD}(?:(?:, |,? ou ){_WORD})*"

_HEADWORD = re.compile(rf"\*({_WORD})\*")
_LABEL = re.compile(r"_([^_]*\.|adj|adv|m|f)_")
_PARTS_OF_SPEECH = {"m": "n", "f": "n", "adj": "a", "v": "v", "adv": "r"}
_OTHER_PARTS = {"interj", "prep", "conj", "pron", "art", "loc", "pref", "suf"}

_ASIDES = re.compile(r",? ?\([^()]*\)|\^\d+|(?::|--|\bc[fp]\.).*")
"""Remarks, homonyms' numbers, and all from the first example or citation on."""
_SAME_AS = re.compile(
    rf"\bo mesmo (?:_?ou_? melh[oó]r )?que ((?:_{_WORD}_(?:, | _?ou_? | e )?)+)(?:[.;,]|$)"
)
_SYNONYMS = re.compile(_WORDS)
_ANTONYM = re.compile(rf"(?:que não é|não|falta de|opp?osto a|(?:.*, )?o contrário de) ({_WORD})")


def relations_in(lines: Iterable[str]) -> Iterator[tuple[str, str, str, str]]:
    """Each headword, `synonym` or `antonym`, the other word, and the part of speech if known."""
    word, pos, starts_entry = "", "", True
    for line in lines:
        line = line.strip().removeprefix("* ").lower()
        if starts_entry:
            # Affixes and phrases match no headword, and their definitions are passed over.
            headword = _HEADWORD.match(line)
            word, pos = modernised(headword[1]) if headword else "", ""
        elif _LABEL.match(line):
            pos = _part_of_speech(line, pos)
        elif word and line[:1].isalpha():  # not an etymology, nor an idiom with its own meaning
            for name, other in _stated(line):
                if (other := modernised(other)) != word:
                    yield word, name, other, pos
        starts_entry = not line


def _part_of_speech(labels: str, previous: str) -> str:
    """A line of labels may name several, or none, as `_Fig._` does."""
    names = set(re.findall(r"[^\W_]+", labels))
    found = {_PARTS_OF_SPEECH.get(it, "") for it in names & {*_PARTS_OF_SPEECH, *_OTHER_PARTS}}
    return found.pop() if len(found) == 1 else "" if found else previous


def _stated(definition: str) -> Iterator[tuple[str, str]]:
    """What a definition in lower case relates its headword to.

    >>> list(_stated("que não é triste; contente, ledo; que ri muito: _um dia alegre_."))
    [('antonym', 'triste'), ('synonym', 'contente'), ('synonym', 'ledo')]
    """
    definition = _ASIDES.sub("", definition)
    for words in _SAME_AS.findall(definition):
        yield from (("synonym", it) for it in re.findall(_WORD, words) if it not in ("ou", "e"))
    for clause in definition.replace("_", "").rstrip(". ").split(";"):
        if _SYNONYMS.fullmatch(clause := clause.strip()):
            yield from (("synonym", it) for it in re.findall(_WORD, clause) if it != "ou")
        elif opposite := _ANTONYM.fullmatch(clause):
            yield "antonym", opposite[1]
