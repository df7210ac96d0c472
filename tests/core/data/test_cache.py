import os
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import numpy as np
import pytest

from connote.data import cache_size, cached, clear_cache

ARRAYS = {
    "flags": np.array([True, False, True]),
    "transposed": np.arange(6, dtype=np.float32).reshape(2, 3).T,
    "strided": np.arange(1000)[::3],
    "scalar": np.array(1 + 2j),
    "big-endian": np.array([1, 2], dtype=">i2"),
    "words": np.array(["güzel", "kötü"]),
    "empty": np.empty((0, 3), dtype=np.int32),
}


@pytest.fixture
def make():
    return Mock(return_value=ARRAYS)


def assert_sound(arrays):
    assert list(arrays) == list(ARRAYS)
    for name, array in arrays.items():
        np.testing.assert_array_equal(array, ARRAYS[name], strict=True)
        assert type(array) is np.ndarray
        assert array.flags.aligned
        assert not array.flags.writeable


def test_an_entry_is_made_once_for_each_layer_and_key(make):
    for layer, key in [("graphs", "a"), ("graphs", "../b"), ("lexicons", "a")] * 2:
        assert_sound(cached(layer, key, make))
    assert make.call_count == 3


def test_an_entry_may_be_empty():
    assert cached("graphs", "a", dict) == cached("graphs", "a", lambda: ARRAYS) == {}


@pytest.mark.parametrize("place", [0, 10, 20, 50, 1500, -1])
@pytest.mark.parametrize("cut", [True, False])
def test_a_damaged_entry_is_rebuilt(cache, make, place, cut):
    cached("graphs", "a", make)
    [path] = (cache / "graphs").iterdir()
    content = bytearray(path.read_bytes())
    content[place] ^= 1
    path.write_bytes(content[:place] if cut else content)
    for _ in range(2):
        assert_sound(cached("graphs", "a", make))
    assert make.call_count == 2


def test_an_unwritable_cache_still_gives_the_result(cache, make):
    cache.write_text("a file is in the way")
    assert_sound(cached("graphs", "a", make))


def test_objects_are_refused(cache):
    with pytest.raises(TypeError, match="'things' is object"):
        cached("graphs", "a", lambda: {"things": np.array([None])})
    assert not cache.exists()


def test_writers_at_once(cache, make):
    with ThreadPoolExecutor(8) as pool:
        for arrays in pool.map(lambda _: cached("graphs", "a", make), range(8)):
            assert_sound(arrays)
    assert len(list((cache / "graphs").iterdir())) == 1


def test_the_least_recently_used_entry_goes(cache, make, monkeypatch):
    for key in "ab":
        cached("graphs", key, make)
    for path in (cache / "graphs").iterdir():
        os.utime(path, (1, 1))
    monkeypatch.setattr("connote.data.cache.MAX_CACHE_BYTES", cache_size())
    for key in "acac":
        cached("graphs", key, make)
    assert make.call_count == 3
    cached("graphs", "b", make)
    assert make.call_count == 4


def test_clearing_removes_only_results(cache, make):
    arrays = cached("graphs", "a", make)
    cached("lexicons", "a", make)
    assert cache_size() == sum(path.stat().st_size for path in cache.glob("*/*")) > 0
    (cache / "downloads").mkdir()
    others = {cache / "downloads/wordnet.zip", cache / "graphs/mine.arrays"}
    for path in others:
        path.write_text("keep")
    clear_cache()
    assert set(cache.glob("*/*")) == others
    assert cache_size() == 0
    assert_sound(arrays)
