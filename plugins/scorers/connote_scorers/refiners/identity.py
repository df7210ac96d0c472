"""Not written yet."""

import attrs


@attrs.frozen
class Identity:
    """Not written yet."""

    name = "identity"

    def refine(self, *arguments):
        raise NotImplementedError
