import os
from pathlib import Path

import pytest

from connote.errors import ConnoteError
from connote.tables import read_labels, read_words

pytestmark = pytest.mark.real_data


def find(name):
    folders = filter(None, os.environ.get("CONNOTE_DATA", "").split(os.pathsep))
    for folder in folders:
        for path in Path(folder).rglob(f"ratings/{name}"):
            return path
    return pytest.skip(f"no folder in CONNOTE_DATA holds ratings/{name}")


@pytest.mark.parametrize(
    ("name", "column", "scale", "count", "first", "rating"),
    [
        ("en-warriner.csv.gz", "V.Mean.Sum", (1, 9), 13_915, "aardvark", 6.26),
        ("es-stadthagen.csv", None, (1, 9), 14_031, "ábaco", 5.35),
        ("it-repetto.xlsx", "M_Val", (1, 9), 959, "abbaglio", 3.94),
        ("nl-moors.csv", "M V", (1, 7), 4_299, "aaien", 5.2),
        ("zh-cvaw.csv", None, (1, 9), 5_512, "不可思議", 5.4),
    ],
)
def test_published_ratings(name, column, scale, count, first, rating):
    path, sheet = find(name), "dataset" if name.endswith(".xlsx") else None
    low, high = scale
    labels = read_labels(path, label_column=column, scale=scale, sheet=sheet)
    assert (len(labels), labels[0].word) == (count, first)
    assert low + (labels[0].value + 1) / 2 * (high - low) == pytest.approx(rating, abs=0.005)
    assert read_words(path, sheet=sheet) == [label.word for label in labels]
    with pytest.raises(ConnoteError, match=r"give the scale|which column"):
        read_labels(path, sheet=sheet)
