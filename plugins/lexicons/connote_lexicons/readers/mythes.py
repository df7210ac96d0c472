"""Not written yet."""

import attrs


@attrs.frozen
class Mythes:
    """Not written yet."""

    name = "mythes"

    def read(self, *arguments):
        raise NotImplementedError
