"""Not written yet."""

import attrs


@attrs.frozen
class Annotators:
    """Not written yet."""

    name = "annotators"

    def seeds(self, *arguments):
        raise NotImplementedError
