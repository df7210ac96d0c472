"""Not written yet."""

import attrs


@attrs.frozen
class CommuteTime:
    """Not written yet."""

    name = "commute-time"

    def score(self, *arguments):
        raise NotImplementedError
