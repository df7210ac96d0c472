"""Not written yet."""

import attrs


@attrs.frozen
class Inquirer:
    """Not written yet."""

    name = "inquirer"

    def seeds(self, *arguments):
        raise NotImplementedError
