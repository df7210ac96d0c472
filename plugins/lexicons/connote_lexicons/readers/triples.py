"""Not written yet."""

import attrs


@attrs.frozen
class Triples:
    """Not written yet."""

    name = "triples"

    def read(self, *arguments):
        raise NotImplementedError


@attrs.frozen
class Papel:
    """Not written yet."""

    name = "papel"

    def read(self, *arguments):
        raise NotImplementedError


@attrs.frozen
class Wikcionario:
    """Not written yet."""

    name = "wikcionario"

    def read(self, *arguments):
        raise NotImplementedError


@attrs.frozen
class DicionarioAberto:
    """Not written yet."""

    name = "dicionario-aberto"

    def read(self, *arguments):
        raise NotImplementedError
