"""Not written yet."""

import attrs


@attrs.frozen
class Spelling:
    """Not written yet."""

    name = "spelling"

    def refine(self, *arguments):
        raise NotImplementedError
