"""Japanese, which may spell a word in either of two syllabaries."""

from collections.abc import Iterator

from connote import Lemma
from connote_languages.built_in import BuiltIn

_HIRAGANA, _KATAKANA = range(ord("ぁ"), ord("ゖ") + 1), range(ord("ァ"), ord("ヶ") + 1)
_TO_HIRAGANA = dict(zip(_KATAKANA, _HIRAGANA, strict=True))


class Japanese(BuiltIn):
    """Katakana may stand for hiragana, as italics do for roman letters: *オシャレ*, *おしゃれ*."""

    def _of_word(self, word: str) -> Iterator[Lemma]:
        yield from super()._of_word(word)
        if (plain := word.translate(_TO_HIRAGANA)) != word:
            yield Lemma(plain)
            yield from super()._of_word(plain)
