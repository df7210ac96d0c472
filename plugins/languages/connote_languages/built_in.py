"""A language whose grammar is a file, read when it is first needed."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, ClassVar

import attrs

from connote import Language, Lemma
from connote_languages import detection
from connote_languages.affixes import guesses
from connote_languages.grammar import FOLDER, grammar_of
from connote_languages.inflections import Inflections, inflections_of
from connote_languages.spellings import fold_of, stand_ins_of

_FINAL_SIGMA = re.compile(r"(?<=\w)σ\b")


@attrs.frozen(kw_only=True, eq=False)
class BuiltIn(Language):
    """Its lemmas come from simplemma's dictionary, if there is one, and from its grammar."""

    works_in_threads: ClassVar[bool] = True
    function_words: frozenset[str] = attrs.field(init=False)
    negators: frozenset[str] = attrs.field(init=False)
    trailing_negators: frozenset[str] = attrs.field(init=False)
    contrasts: frozenset[str] = attrs.field(init=False)
    negating_prefixes: frozenset[str] = attrs.field(init=False)
    negating_suffixes: frozenset[str] = attrs.field(init=False)
    group_words: frozenset[str] = attrs.field(init=False)
    slurs: frozenset[str] = attrs.field(init=False)
    word_classes: Mapping[str, frozenset[str]] = attrs.field(init=False)

    def __getattr__(self, name: str) -> Any:
        """Fill a field that `__init__` left empty: a run uses one language of a thousand."""
        if name not in attrs.fields_dict(BuiltIn):
            raise AttributeError(name)
        classes = grammar_of(self.code).words
        words = classes if name == "word_classes" else classes.get(name, frozenset())
        object.__setattr__(self, name, words)
        return words

    @property
    def has_own_grammar(self) -> bool:
        return (FOLDER / f"{self.code}.toml").exists()

    def fold(self, word: str) -> str:
        if word.isascii():
            return word.lower()
        word = super().fold(word)
        if change := fold_of(self.code):
            return change(word)
        return _FINAL_SIGMA.sub("ς", word) if "σ" in word else word

    def unaccented(self, text: str) -> str:
        change = stand_ins_of(self.code)
        return super().unaccented(change(text) if change else text)

    def listed_lemma(self, word: str) -> str | None:
        return _dictionary_of(self.code).get(word)

    def preparing(self) -> AbstractContextManager[object]:
        """Another process puts the dictionaries in the cache: English's, for glosses, and its own.

        If it fails, they are unpacked when first needed, and any error shows then.
        """
        from subprocess import DEVNULL, Popen

        command = [sys.executable, "-P", "-m", "connote_languages.unpack", "en", self.code]
        return Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)

    def other_language(self, texts: Callable[[], Iterable[str]]) -> Language | None:
        return detection.other_language(self, texts)

    def other_language_of(self, text: str) -> Language | None:
        return detection.other_language_of(self, text)

    def lemmas(self, word: str) -> Iterator[Lemma]:
        parts = word.split()
        seen = {word}
        for lemma in self._of_phrase(parts) if len(parts) > 1 else self._of_word(word):
            if lemma.spelling not in seen:
                seen.add(lemma.spelling)
                yield lemma

    def _of_word(self, word: str) -> Iterator[Lemma]:
        grammar, dictionary = grammar_of(self.code), _dictionary_of(self.code)
        guessed = map(Lemma._make, guesses(word, grammar.layers, grammar.shortest))
        if listed := dictionary.lemma(word, self):
            # The dictionary goes all the way to the verb, but *aburrida* is nearer to *aburrido*.
            # So a guess comes first if it changes hardly more, or is itself a form of that lemma.
            kept, later = word[: max(_shared_start(word, listed.spelling) - 1, 1)], [listed]
            for guess in guessed:
                spelling = guess.spelling
                if spelling.startswith(kept) or dictionary.get(spelling) == listed.spelling:
                    yield guess
                else:
                    later.append(guess)
            yield from later
        yield from guessed
        if "-" in word.strip("-"):
            yield from (Lemma(word.replace("-", joint)) for joint in (" ", ""))

    def _of_phrase(self, parts: list[str]) -> Iterator[Lemma]:
        """With its last or first word as a lemma; then without the function words at its ends."""
        space = " " if self.spaced else ""
        yield from (Lemma(joint.join(parts)) for joint in (space, "-", ""))
        for spelling, negated in self._of_word(parts[-1]):
            yield Lemma(space.join([*parts[:-1], spelling]), negated)
        for spelling, negated in self._of_word(parts[0]):
            yield Lemma(space.join([spelling, *parts[1:]]), negated)
        content = [i for i, part in enumerate(parts) if part not in self.function_words]
        if content:
            start, end = content[0], content[-1] + 1
            denied = not self.negators.isdisjoint(parts[:start])
            denied |= not self.trailing_negators.isdisjoint(parts[end:])
            if end - start < len(parts):
                core = space.join(parts[start:end])
                for spelling, negated in (Lemma(core), *self.lemmas(core)):
                    yield Lemma(spelling, negated != denied)


@cache
def _dictionary_of(code: str) -> Inflections:
    return inflections_of(grammar_of(code).dictionary, fold_of(code))


def _shared_start(first: str, second: str) -> int:
    size = min(len(first), len(second))
    while not first.startswith(second[:size]):
        size -= 1
    return size
