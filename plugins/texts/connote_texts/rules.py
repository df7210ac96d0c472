"""The component."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import attrs

from connote import Entries, Lexicon, Reader
from connote_texts.engine.constants import Constants

_ENOUGH_WORDS = 2500
"""A lexicon with fewer knows less of any text, even of one that is in its language."""


@attrs.frozen(kw_only=True)
class Rules(Constants):
    """Adds up a text's opinions, minding negation, degree, contrast, questions and names."""

    name: ClassVar[str] = "rules"
    works_in_threads: ClassVar[bool] = True

    def reader(self, lexicon: Entries) -> Reader:
        from connote_texts.foreign import OwnLanguageReader

        reader = OwnLanguageReader(lexicon, self)
        if isinstance(lexicon, Lexicon) and lexicon.dimensions:
            from connote_texts.dimensions.reader import DimensionReader

            return DimensionReader(lexicon, reader).read
        return reader

    def prepare(self) -> None:
        """Start compiling in the background, while a large job's lexicon builds."""
        from connote_texts.engine import machine_code

        machine_code.entry(compile=True)

    def keep_words(self) -> None:
        from connote_texts.engine.reader import keep_words

        keep_words()

    def about(self, lexicon: Lexicon, topics: Any, by: Any, has_column: bool) -> Any:
        from connote_texts.topics.units import unit_about

        return unit_about(lexicon, topics, by, has_column)

    def with_grammar(self, classes: Mapping[str, Iterable[str]], size: int) -> "Rules":
        words, least_known = dict(self.words), self.least_known
        for name, added in classes.items():
            words[name] = tuple(dict.fromkeys([*words.get(name, ()), *added]))
        if size < _ENOUGH_WORDS and least_known == Constants().least_known:
            least_known = round(least_known * size / _ENOUGH_WORDS, 3)
        return attrs.evolve(self, words=words, least_known=least_known)

    def adapt(self, lexicon: Lexicon, texts: Any, labels: Any, scale: Any) -> Lexicon:
        from connote_texts.adapting.adaptation import adapt

        return adapt(lexicon, texts, labels, scale).lexicon
