"""Not written yet."""

import attrs


@attrs.frozen
class FunctionWords:
    """Not written yet."""

    name = "function-words"

    def refine(self, *arguments):
        raise NotImplementedError
