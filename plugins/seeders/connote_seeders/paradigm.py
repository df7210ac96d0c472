"""Not written yet."""

import attrs


@attrs.frozen
class Paradigm:
    """Not written yet."""

    name = "paradigm"

    def seeds(self, *arguments):
        raise NotImplementedError
