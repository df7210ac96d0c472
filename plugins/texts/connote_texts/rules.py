"""The component."""

from typing import Any, ClassVar

import attrs

from connote import Entries, Lexicon, Reader
from connote.texts import Tally
from connote_texts.engine.constants import Constants


@attrs.frozen(kw_only=True)
class Rules(Constants):
    """Adds up a text's opinions, minding negation, degree, contrast, questions and names."""

    name: ClassVar[str] = "rules"

    def reader(self, lexicon: Entries) -> Reader:
        from connote_texts.foreign import OwnLanguageReader

        reader = OwnLanguageReader(lexicon, self)
        if isinstance(lexicon, Lexicon) and lexicon.dimensions:
            from connote_texts.dimensions.reader import DimensionReader

            return DimensionReader(lexicon, reader).read
        return reader.read

    def about(self, lexicon: Lexicon, topics: Any, by: Any, has_column: bool) -> Any:
        from connote_texts.topics.units import unit_about

        return unit_about(lexicon, topics, by, has_column)

    def adapt(self, lexicon: Lexicon, texts: Any, labels: Any, scale: Any) -> Lexicon:
        from connote_texts.adapting.adaptation import adapt

        return adapt(lexicon, texts, labels, scale).lexicon

    def notes(self, lexicon: Lexicon, tally: Tally) -> list[str]:
        from connote_texts.dictionaries.coverage import notes

        return notes(lexicon, tally)
