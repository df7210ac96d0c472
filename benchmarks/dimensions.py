"""`connote build es` and `connote apply es` with all eight dimensions, and with none."""

from benchmarks import corpora
from benchmarks.timing import python, scratch, side_by_side

ALL = "--dimensions", "arousal,dominance,emotions"


def building() -> tuple[float, float]:
    """Each run has an empty cache."""

    def build(*options: str) -> None:
        with scratch() as folder:
            python("-m", "connote", "build", "es", *options, "-o", folder / "es.tsv", cache=folder)

    return side_by_side(lambda: build(*ALL), build)


def applying() -> tuple[float, float]:
    """Seconds for the short Spanish texts, with the lexicons built."""
    with scratch() as folder:
        texts = corpora.write(folder / "texts.csv", corpora.short_texts("es"))

        def apply(*options: str) -> None:
            output = "-o", folder / "scored.csv", "--force"
            python("-m", "connote", "apply", "es", texts, *options, *output)

        apply(*ALL)
        return side_by_side(lambda: apply(*ALL), apply)
