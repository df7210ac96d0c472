"""Not written yet."""

import attrs


@attrs.frozen
class Sentilex:
    """Not written yet."""

    name = "sentilex"

    def seeds(self, *arguments):
        raise NotImplementedError
