"""Not written yet."""

import attrs


@attrs.frozen
class Wiktextract:
    """Not written yet."""

    name = "wiktextract"

    def read(self, *arguments):
        raise NotImplementedError
