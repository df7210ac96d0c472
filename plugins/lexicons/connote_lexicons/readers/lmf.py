"""Not written yet."""

import attrs


@attrs.frozen
class Lmf:
    """Not written yet."""

    name = "lmf"

    def read(self, *arguments):
        raise NotImplementedError
