"""Korean, whose endings merge with the last syllable of a stem: *나쁘다* becomes *나빴어요*.

The analysers on the package index each bring a dictionary of 35 MB or more, which everyone would
install. These rules need none: they propose each stem that the rest of the word could follow, the
longest first, and the lexicon decides.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from connote import Lemma
from connote_languages.built_in import BuiltIn

_AFTER_NOUN = re.compile(
    "(?:들|적|님|스러|스럽|스런)?(?:[이가을를은는의도만와과로요]|에[서게]?|으로|부터|까지|처럼|보다|"
    "마저|조차|한테|[이]?[라랑나네든죠]|[야다임인일고지])*"
    "|(?:들|적)?[이인일임입였예].+|[하한할함합해했히되된될됨됩돼됐받당시].*|스[러런럽].*"
)
"""Particles; the copula; or a verb that makes a verb of the noun."""
_AFTER_STEM = re.compile(
    "[다고게지네죠나냐니는던더든도겠기긴길구군거습슴음은을으아어았었여였잖면며세시셨자려러심듯].*"
)
_DENIED = re.compile(
    "(?:[지진][는도가]?(?:않|못|마(?![는다]))|[도가이은는]?없|[이가]?아[니닌닙님냐]).*"
)
_AFTER_MERGED = re.compile("|[다데가지게거것건걸듯까래수때들만뻔줄적].*|니[다까].*")
"""What may follow a stem of one syllable that ends in a merged consonant: *운다*, not *운전*."""
_DENIALS = ("안", "못")
_LONGEST = 12


def _letters(syllables: str) -> str:
    return unicodedata.normalize("NFD", syllables)


def _vowel(syllable: str) -> str:
    return _letters(syllable)[1]


_MERGED_ENDINGS = {_letters(it)[2] for it in "안알암압았"}
"""The final consonants that may be an ending, or its start."""
_PAST, _RIEUL, _BIEUP = (_letters(it)[2] for it in "았알압")
_CONTRACTED = {
    _vowel(merged): _vowel(plain)
    for merged, plain in ("아으", "어으", "여이", "와오", "워우", "왜외")
}
"""What a stem's vowel was before *-아* or *-어* merged with it."""


class Korean(BuiltIn):
    """Lemmas are bare nouns, and verbs and adjectives in *-다*."""

    def _of_word(self, word: str) -> Iterator[Lemma]:
        yield from _analyses(word)
        yield from super()._of_word(word)
        if word.startswith(_DENIALS) and len(word) > 2:  # often typed with no space
            yield from (Lemma(it, not negated) for it, negated in _analyses(word[1:]))


def _analyses(word: str) -> Iterator[Lemma]:
    for cut in range(min(len(word), _LONGEST), 0, -1):
        head, rest = word[:cut], word[cut:]
        denied = _DENIED.search(rest) is not None
        noun = _AFTER_NOUN.fullmatch(rest) or _DENIED.fullmatch(rest)
        if rest and noun and cut > 1:
            yield Lemma(head, denied)
        if _AFTER_STEM.fullmatch(rest):
            yield Lemma(head + "다", denied)
        may_be_merged = (
            cut > 1 or _letters(head)[2:] in ("", _PAST) or _AFTER_MERGED.fullmatch(rest)
        )
        open_ended = not rest or rest[0] in "요서도야라져졌지진주줘보버"
        for stem in _stems(head[-2:], open_ended=open_ended) if may_be_merged else ():
            yield Lemma(head[:-2] + stem + "다", denied)
        if rest and noun and cut > 1:
            yield Lemma(head + "하다", denied)
        elif len(rest) == 1 and cut == 1 and rest in "이가을를은는도에의":
            yield Lemma(head)


@cache
def _stems(end: str, *, open_ended: bool) -> list[str]:
    """What the last two syllables of a stem may have been, before an ending merged with them.

    `open_ended` says that what follows them can follow *-아* or *-어*.

    >>> _stems("나빴", open_ended=False)[-1], _stems("여운", open_ended=True)[-1]
    ('나쁘', '엽')
    """
    if not "가" <= end[-1] <= "힣":
        return []
    before, letters = _letters(end[:-1]), _letters(end[-1])
    consonant, vowel, final = letters[0], letters[1], letters[2:]
    if final and final not in _MERGED_ENDINGS:
        return []
    bare, stems = consonant + vowel, []
    if final:
        stems += [before + bare, before + bare + _RIEUL]  # 나쁜, 힘든
    if final == _PAST or (not final and open_ended):
        stems.append(before + bare)  # 비싸
        if bare == _letters("해"):
            stems.append(before + _letters("하"))
        if vowel in _CONTRACTED:
            stems.append(before + consonant + _CONTRACTED[vowel])  # 나빠, 느려
        if before.endswith(_RIEUL) and bare in (_letters("라"), _letters("러")):
            stems.append(before[:-1] + _letters("르"))  # 빨라
    if len(before) == 2 and bare in (_letters("우"), _letters("워")):
        stems.append(before + _BIEUP)  # 귀여운
    return [unicodedata.normalize("NFC", it) for it in stems]
