import numpy as np
import pytest

from connote import ConnoteError, language_of, testing
from connote_lexicons.sources.distributional import corpus
from connote_lexicons.sources.distributional.corpus import Corpus


@pytest.fixture
def read(tmp_path):
    def read(content, language="en", name="texts.txt", **options):
        (tmp_path / name).write_text(content, "utf-8")
        source = Corpus(tmp_path / name, **{"min_count": 1} | options)
        return testing.check_source(source, language_of(language))

    return read


@pytest.mark.parametrize("batch", [1, 1000])
def test_pairs_are_counted_within_the_window_and_the_text(read, pairs, monkeypatch, batch):
    monkeypatch.setattr(corpus, "_WORDS_AT_ONCE", batch)
    network = read("Ant bee cat dog\nbee ant 12<br />&nbsp;https://x.org/y\n", window=2)
    expected = {"ant bee": 2, "ant cat": 1, "bee cat": 1, "bee dog": 1, "cat dog": 1}
    assert pairs(network, "cooccurrence") == expected


@pytest.mark.parametrize("dimensions", [4, 20])
def test_neighbours_are_those_of_a_dense_calculation(read, pairs, dimensions):
    words, counts = [f"w{number:02}" for number in range(24)], np.zeros((24, 24))
    random = np.random.default_rng(0)
    lines = [random.choice(24, 2, replace=False) for _ in range(400)]
    for first, second in lines:
        counts[[first, second], [second, first]] += 1
    context = counts.sum(0) ** 0.75 / (counts.sum(0) ** 0.75).sum()
    left, singular, _ = np.linalg.svd(np.log2((counts / counts.sum(1)[:, None] / context).clip(1)))
    vectors = (left * np.sqrt(singular))[:, :dimensions]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = vectors @ vectors.T
    expected = {
        f"{words[min(i, j)]} {words[max(i, j)]}": cosines[i, j]
        for i in range(24)
        for j in np.argsort(-cosines[i])[1:3]
    }
    text = "".join(f"{words[first]} {words[second]}\n" for first, second in lines)
    found = pairs(read(text, dimensions=dimensions, neighbours=2), "neighbour")
    assert found == pytest.approx(expected, abs=1e-4)


def test_only_the_commonest_words_are_kept(read):
    text = "ant bee cat dog\nbee cat dog\ncat dog\n"
    assert read(text, min_count=2).words.spelling == ["cat", "dog", "bee"]
    assert read(text, words=2).words.spelling == ["cat", "dog"]


def test_a_table_is_read_by_its_column_and_its_languages_case(read):
    network = read("id,yorum\n1,ILIK çorba\n2,İyi çorba\n", "tr", "texts.csv", text="yorum")
    assert list(network.vocabulary("tr")) == ["çorba", "iyi", "ılık"]


def test_a_table_takes_the_options_of_any_other(read):
    network = read("good day|5\nbad day|1\n", name="a.csv", text="1", header=False, delimiter="|")
    assert network.words.spelling == ["day", "bad", "good"]


def test_damaged_utf8_is_not_taken_for_the_code_page(tmp_path):
    (path := tmp_path / "texts.txt").write_bytes("ótimo café\nnão é bom\n".encode() + b"m\xe1\n")
    with pytest.raises(ConnoteError, match="stray bytes"):
        Corpus(path, min_count=1).read(language_of("pt"))


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("ant bee\ncat dog\n", {"min_count": 2}, "lower the source's `min_count`"),
        ("ant\nbee\ncat\n", {}, "two different words"),
        ("这家酒店的房间很干净\n服务员的态度非常不好\n", {"language": "zh"}, "segmenter"),
    ],
)
def test_a_useless_corpus_is_refused_with_its_cause(read, text, options, message):
    with pytest.raises(ConnoteError, match=message):
        read(text, **options)
