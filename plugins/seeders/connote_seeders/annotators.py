"""Several people's labels for the same words."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import attrs

from connote import Graph, Language, Seed
from connote_seeders.file import File


@attrs.frozen
class Annotators:
    """Several people's lists. A word has the label that more than half of its annotators gave.

    With two lists that means the words on which they agree, and those that only one has. Santos
    and others keep their two lists apart, and measure against each: `annotations` gives them so.
    """

    name: ClassVar[str] = "annotators"
    paths: tuple[Path, ...] = attrs.field()
    """A table for each person, as for `file`. Two or more."""
    scale: tuple[float, float] | None = None
    """The lowest and highest rating, if the lists have ratings."""

    @paths.validator
    def _check_paths(self, _attribute: object, paths: tuple[Path, ...]) -> None:
        if len(paths) < 2 or len(set(paths)) < len(paths):
            raise ValueError("`paths` must name two or more files, each once.")

    def annotations(self, graph: Graph, language: Language) -> dict[str, list[Seed]]:
        """Each person's labels, under the name of their file."""
        names = [path.stem for path in self.paths]
        if len(set(names)) < len(names):
            names = [f"{name}-{number}" for number, name in enumerate(names, 1)]
        lists = (list(File(path, self.scale).seeds(graph, language)) for path in self.paths)
        return dict(zip(names, lists, strict=True))

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        opinions: dict[tuple[str, str, str], list[Seed]] = {}
        for seeds in self.annotations(graph, language).values():
            for seed in seeds:
                opinions.setdefault((seed.language, seed.word, seed.pos), []).append(seed)
        for seeds in opinions.values():
            [(polarity, count)] = Counter(seed.polarity for seed in seeds).most_common(1)
            if count > len(seeds) / 2:
                agreeing = [seed for seed in seeds if seed.polarity == polarity]
                value = sum(seed.value for seed in agreeing) / count
                yield attrs.evolve(agreeing[0], value=value, note=f"{count} of {len(seeds)} lists")
