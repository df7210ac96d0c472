"""Not written yet."""

import attrs


@attrs.frozen
class WordPairs:
    """Not written yet."""

    name = "word-pairs"

    def map(self, *arguments):
        raise NotImplementedError
