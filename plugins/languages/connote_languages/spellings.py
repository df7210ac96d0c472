"""Everyday variants of spelling: those that folding removes, and what people type for a letter."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from connote_languages.chinese import simplified

Change = Callable[[str], str]


def _swapping(pairs: str = "", dropped: str = "") -> Change:
    """`pairs` has a letter and its replacement in each piece, as in `şș љlj`."""
    table = str.maketrans({it[0]: it[1:] for it in pairs.split()} | dict.fromkeys(dropped, ""))
    return lambda word: word.translate(table)


def _between(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


def _syllable_rows(pairs: str) -> str:
    """Ethiopic has a row of seven letters for each consonant, one for each vowel."""
    rows = (map(ord, pair) for pair in pairs.split())
    return " ".join(chr(old + i) + chr(new + i) for old, new in rows for i in range(7))


_JOINERS = "\u200c\u200d\u200e\u200f"
_ARABIC_MARKS = _between("\u064b", "\u0652") + "\u0670\u0640" + _JOINERS
"""Vowel marks, which running text leaves out, and the stroke that stretches a word."""
_HEBREW_MARKS = _between("\u0591", "\u05bd") + "\u05bf\u05c1\u05c2\u05c7" + _JOINERS
_STRESS = "\u0301\u0300"
_SERBIAN = (
    "аa бb вv гg дd ђđ еe жž зz иi јj кk лl љlj мm нn њnj оo пp рr сs тt ћć уu фf хh цc чč џdž шš"
)
_UZBEK = (
    "аa бb вv гg дd еe ёyo жj зz иi йy кk лl мm нn оo пp рr сs тt уu фf хx цts чch шsh ъ' эe юyu "
    "яya ўo' қq ғg' ҳh ʻ' ʼ' ‘' `'"
)
_NASAL_BEFORE_STOP = re.compile("ङ्(?=[क-घ])|ञ्(?=[च-झ])|[णन]्(?=[ट-ढ])|न्(?=[त-धच-झ])|म्(?=[प-भ])")
_OLD_TONE_PLACE = re.compile(r"(o|(?<!q)u)([\u0300\u0301\u0303\u0309\u0323])([aey])(?![\w\u0302])")
_CHILLU = re.compile("[ണനരലള]്\u200d")
_CHILLUS = dict(zip("ണനരലള", "ൺൻർൽൾ", strict=True))


def _decomposed(change: Change) -> Change:
    return lambda word: unicodedata.normalize("NFC", change(unicodedata.normalize("NFD", word)))


def _devanagari(word: str) -> str:
    """The nukta is mostly left out, and a nasal may be a half letter or either of two dots."""
    word = word.replace("\u093c", "").replace("ँ", "ं").replace("\u200c", "").replace("\u200d", "")
    return _NASAL_BEFORE_STOP.sub("ं", word)


def _malayalam(word: str) -> str:
    return (
        _CHILLU.sub(lambda it: _CHILLUS[it[0][0]], word).replace("\u200c", "").replace("\u200d", "")
    )


@cache
def fold_of(code: str) -> Change | None:
    """What turns a language's variants of a lower-case word into one spelling."""
    folds: dict[str, Change] = {
        "ar acm aeb afb ajp apc apd arq ars ary arz ayl": _swapping(
            "أا إا آا ٱا ىي ةه یي کك", _ARABIC_MARKS
        ),
        "fa": _swapping("يی ىی كک ۀه ةه أا إا", _ARABIC_MARKS + "\u0654"),
        "ur pnb skr": _swapping("يی ىی كک هہ ۃہ ةہ", _ARABIC_MARKS),
        "ckb": _swapping("كک", _ARABIC_MARKS),
        "ps": _swapping("كک گګ ىی يی ۍی ېی ےی", _ARABIC_MARKS),
        "sd": _swapping("", _ARABIC_MARKS),
        "he": _swapping("׳'", _HEBREW_MARKS),
        "hi awa bho doi hne kok mag mai mr mwr ne": _devanagari,
        "pa": _swapping("", "\u0a3c" + _JOINERS),
        "as bn gu kn or si ta te": _swapping("", _JOINERS),
        "ml": _malayalam,
        "am": _swapping(_syllable_rows("ሐሀ ኀሀ ሠሰ ዐአ ፀጸ") + " ሃሀ ሓሀ ኃሀ ኣአ ዓአ"),
        "ti": _swapping(_syllable_rows("ኀሀ ሠሰ ፀጸ")),
        "ha": _swapping("ɓb ɗd ƙk ƴy ʼ'"),
        "ig": _decomposed(_swapping("", _STRESS + "\u0304")),
        "yo": _decomposed(_swapping("\u0329\u0323")),
        "vi": _decomposed(lambda word: _OLD_TONE_PLACE.sub(r"\1\3\2", word)),
        "ru": _swapping("ёе", _STRESS),
        "be uk": _swapping("ʼ'", _STRESS),
        "bg": _swapping("", _STRESS),
        "sh": _swapping(_SERBIAN),
        "uz": _swapping(_UZBEK, "ь"),
        "ro": _swapping("şș ţț"),
        "zh hak nan wuu yue": simplified,
    }
    return next((change for codes, change in folds.items() if code in codes.split()), None)


@cache
def stand_ins_of(code: str) -> Change | None:
    """What is typed for a language's own letters, where that is more than dropping an accent."""
    letters = {
        "ak bm dyu ee fon gaa kri ln": "ɛe ɔo ɖd ƒf ŋn ɲn",
        "ff": "ɓb ɗd ƴy ŋn",
        "mt": "ħh",
        "ba kk ky mn tg tt": "әа ғг қк ңн өо ұу үу һх іи ҳх ҷч",
    }
    return next((_swapping(it) for codes, it in letters.items() if code in codes.split()), None)
