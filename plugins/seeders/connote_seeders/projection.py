"""Not written yet."""

import attrs


@attrs.frozen
class Projection:
    """Not written yet."""

    name = "projection"

    def seeds(self, *arguments):
        raise NotImplementedError
