"""Not written yet."""

import attrs


@attrs.frozen
class Lemma:
    """Not written yet."""

    name = "lemma"

    def refine(self, *arguments):
        raise NotImplementedError
