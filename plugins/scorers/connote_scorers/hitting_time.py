"""Not written yet."""

import attrs


@attrs.frozen
class HittingTime:
    """Not written yet."""

    name = "hitting-time"

    def score(self, *arguments):
        raise NotImplementedError
