"""The component."""

from typing import ClassVar

import attrs

from connote import Entries, Reader
from connote_scorers.texts.constants import Constants


@attrs.frozen(kw_only=True)
class Rules(Constants):
    """Adds up a text's opinions, minding negation, degree, contrast, questions and names."""

    name: ClassVar[str] = "rules"

    def reader(self, lexicon: Entries) -> Reader:
        from connote_scorers.texts.reading import TextReader

        return TextReader(lexicon, self).read
