"""Not written yet."""

import attrs


@attrs.frozen
class ModelLabelled:
    """Not written yet."""

    name = "model-labelled"

    def seeds(self, *arguments):
        raise NotImplementedError
