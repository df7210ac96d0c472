"""Not written yet."""

import attrs


@attrs.frozen
class Dictionary:
    """Not written yet."""

    name = "dictionary"

    def map(self, *arguments):
        raise NotImplementedError
