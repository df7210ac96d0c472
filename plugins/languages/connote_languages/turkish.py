"""Turkish: its two letters I, and the suffixes of its nouns and verbs.

simplemma is no use here: it takes *başarısız* (failed) to *başarı* (success), and *sevmedim*
(I didn't like) to *sev*. This analyser tries each cut of a word into a stem and an ending, and
keeps those whose ending is a possible chain of suffixes. It never takes off *-sız*.
"""

import re
from collections.abc import Iterator
from functools import cache

from connote import Lemma
from connote_languages.built_in import BuiltIn

# Endings are matched in the grammars' notation, where A is a or e, I is ı, i, u or ü, D is d or t
# and so on. So vowel harmony goes unchecked, and words typed in ASCII are analysed as well.
_NOTATION = str.maketrans("aeâıiuüîûoödtcçkgğş", "AAAIIIIIIooDDCCKKKs")
_Y, _N, _S = (f"(?:(?<=[AIo]){buffer}|(?<![AIo]))" for buffer in "yns")
"""A consonant that comes only after a vowel."""
_I, _A = (f"(?:(?<=[AIo])|(?<![AIo]){vowel})" for vowel in "IA")
"""A vowel that comes only after a consonant."""

_PERSON = f"(?:{_Y}I[mz]|sIn|sInIz|lAr)"
_PAST_PERSON = "(?:m|n|K|nIz|lAr)"
_COPULA = (
    f"(?:(?:lAr)?{_Y}(?:(?:DI|sA|DIysA){_PAST_PERSON}?|mIs{_PERSON}?|KAn)"
    f"|{_PERSON}?(?:DIr(?:lAr)?)?)"
)
_OWNER = f"(?:{_I}[mn](?:Iz)?|{_S}I(?:n(?=[AIDC]))?)"
_CASE = f"(?:{_Y}(?:I|A|lA)|DAn?|{_N}In|(?<!n)CA)"
_NOUN = f"(?:lAr)?{_OWNER}?(?:{_CASE}?|(?:DA|{_N}In)KI(?:lAr|n)?{_CASE}?){_COPULA}"

_TENSE = (
    f"(?:(?:DI|sA){_PAST_PERSON}?(?:y(?:DI|sA){_PAST_PERSON}?)?"
    f"|(?:mIs|{_Y}[AI]CAK|{_Y}An|DIK|mAK|mA){_NOUN}|mAlI{_COPULA}"
    f"|{_Y}(?:Ip|ArAK|InCA|AlIm|AyIm|[AI]CA[mz])|sIn(?:lAr)?)"
)
_PRESENT = f"yo(?:r{_COPULA}|[mnz]|sIn|DI{_PAST_PERSON}?)?"  # informally without its r
_DENIED = (
    f"(?:{_Y}A)?m(?:A(?:{_TENSE}|m|yIn|yInIz|yIz|DAn|z{_NOUN}|yAbIlIr{_COPULA})|I{_PRESENT})|mA"
)
_VERB = (
    f"(?:(?<![AIo])I[ln]|(?<=[AIo])n)?(?:{_Y}AbIl)?"  # passive, possible
    f"(?:(?P<denied>{_DENIED})|{_TENSE}|{_I}{_PRESENT}|(?:{_I}|{_A})r{_COPULA}"
    f"|(?P<imperative>(?:{_Y}In(?:Iz)?)?))"
)

_LONGEST_ENDING = 24
_UNLIKELY = -1.25
_VOWELS = "aeıioöuüâîû"
_HARDENED = {"b": "p", "c": "ç", "d": "t", "g": "k", "ğ": "k"}
_CONTRACTED = {"di": "de", "yi": "ye"}


class Turkic(BuiltIn):
    """A language in which I is the capital of ı, and İ that of i."""

    def fold(self, word: str) -> str:
        word = word.replace("İ", "i").replace("I", "ı")
        return super().fold(word).replace("i\u0307", "i")  # what other software lowers İ to


class Turkish(Turkic):
    """Lemmas are nouns and adjectives as they stand alone, and verbs in *-mak* or *-mek*."""

    def _of_word(self, word: str) -> Iterator[Lemma]:
        name, apostrophe, _ = word.partition("'")
        if apostrophe:
            yield Lemma(name)
        else:
            yield from (lemma for _, lemma in sorted(_analyses(word), key=lambda it: -it[0]))


def _analyses(word: str) -> Iterator[tuple[float, Lemma]]:
    """Each lemma with its rank, which is about the length of its stem."""
    noun, verb = _endings()
    shape = word.translate(_NOTATION)
    for cut in range(max(2, len(word) - _LONGEST_ENDING), len(word) + 1):
        if match := verb.fullmatch(shape, cut):
            rank, negated = cut + _verb_bonus(match), match["denied"] is not None
            yield from ((rank, Lemma(it, negated)) for it in _infinitives(word[:cut], word[cut:]))
        if cut < len(word) and noun.fullmatch(shape, cut):
            yield from ((cut + bonus, Lemma(it)) for bonus, it in _nouns(word[:cut], word[cut:]))


def _verb_bonus(match: re.Match[str]) -> float:
    """How a verb ranks against a noun with as long a stem."""
    if match["denied"]:
        return 2.5  # sevmem: "I don't like", and not "my liking"
    if match["imperative"] is not None or match.string.startswith("lAr", match.pos - 2):
        return -2.5  # yerin: "your place", not "regret!"; taşlar: "stones", not "he stones"
    return 0.5  # kızdı: "got angry", and not "was a girl"


def _nouns(stem: str, ending: str) -> Iterator[tuple[float, str]]:
    """The nouns that a stem may stand for, each with 0, or less if a shorter stem is likelier."""
    before, last = stem[-2], stem[-1]
    if ending[0] in _VOWELS:
        hard = _HARDENED.get(last, last)
        if hard != last and (len(stem) > 3 or last in "cgğ"):  # kitabı
            yield _UNLIKELY * (last + ending[0] in ("da", "de")), stem[:-1] + hard  # but hal-de
        if last == before or stem == "suy":  # hissi
            yield _UNLIKELY, stem[:-1]
        elif before not in _VOWELS and last not in _VOWELS:  # aklı, from akıl
            yield from ((_UNLIKELY, stem[:-1] + vowel + hard) for vowel in "ıiuü")
    # Askerin is from asker, and not from the adjective askeri.
    adjective = last == "i" and (len(stem) > 5 or "a" in stem[-3:])
    yield _UNLIKELY * (adjective and ending[0] in "mn"), stem


def _infinitives(stem: str, ending: str) -> Iterator[str]:
    stems = [stem]
    if ending.startswith("y") and stem in _CONTRACTED:
        stems = [_CONTRACTED[stem]]
    elif ending.startswith("yo") and stem[-2] != "m":  # bekliyor is from bekle
        stems += [stem[:-1] + "a", stem[:-1] + "e"]
    elif stem.endswith("d"):
        stems = [stem[:-1] + "t"]
    for it in stems:
        vowel = next((letter for letter in reversed(it) if letter in _VOWELS), "")
        # Typed in ASCII, i may be ı, o may be ö and u may be ü.
        suffixes = {"i": "mek mak", "o": "mak mek", "u": "mak mek"}.get(vowel)
        yield from (it + end for end in (suffixes or ("mek" if vowel in "eöü" else "mak")).split())


@cache
def _endings() -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile(f"(?:lI|lIK)?{_NOUN}"), re.compile(_VERB)
