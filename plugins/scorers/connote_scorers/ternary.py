"""Not written yet."""

import attrs


@attrs.frozen
class Ternary:
    """Not written yet."""

    name = "ternary"

    def score(self, *arguments):
        raise NotImplementedError
