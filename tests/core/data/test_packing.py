import attrs
import numpy as np
import pytest

from connote import Floats
from connote.data.array_file import decode, encode
from connote.data.packing import pack, unpack


@attrs.frozen
class Record:
    words: list[str]
    columns: dict[str, Floats]


def through_the_cache(record):
    return unpack(Record, decode(b"".join(encode(pack(record)))))


@pytest.mark.parametrize(
    "array",
    [
        np.array([0.5, -1], np.float32),
        np.array(["güzel", "", "好"]),
        np.array([["a", "bc"], ["d", ""]]).T,
        np.array([], str),
        np.zeros((0, 3), bool),
    ],
)
@pytest.mark.parametrize("name", ["plain", "#votes", "per/word"])
def test_an_array_comes_back_as_it_went(name, array):
    record = through_the_cache(Record(["a\n", "ı"], {name: array}))
    assert record.words == ["a\n", "ı"]
    assert list(record.columns) == [name]
    np.testing.assert_array_equal(record.columns[name], array, strict=True)


def test_an_empty_record_comes_back():
    assert through_the_cache(Record([], {})) == Record([], {})
