"""Not written yet."""

import attrs


@attrs.frozen
class Sample:
    """Not written yet."""

    name = "sample"

    def seeds(self, *arguments):
        raise NotImplementedError
