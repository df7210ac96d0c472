"""The lexicon file's cells, for formats that have numbers and empty values."""

from collections.abc import Iterator

from connote import Language, Rows


def typed_rows(
    rows: Rows, language: Language
) -> tuple[list[str], Iterator[tuple[str | float | None, ...]]]:
    """The header, and the rows."""
    numbers = {"score", "confidence", "opinion", *rows.scores.details}
    columns = {
        name: [(float(cell) if name in numbers else cell) if cell else None for cell in column]
        for name, column in rows.as_text(language).items()
    }
    return list(columns), zip(*columns.values(), strict=True)
