import pytest

from connote import ConnoteError, language_of, read_recipe, testing
from connote_lexicons.sources.distributional import neighbours
from connote_lexicons.sources.distributional.vectors import Vectors

GLOVE = "good 1 0\nfine 4.0 3.0\nso so 0 2e0\nbad -1 0\n"


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "words.vec"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return testing.check_source(Vectors(path, **options), language_of("en"))

    return read


@pytest.mark.parametrize("at_once", [1, 1000])
@pytest.mark.parametrize(
    "content",
    [GLOVE, "4 2\n" + GLOVE.replace("\n", " \n"), "\ufeff4 2\r\n\r\n" + GLOVE.replace(" ", "\t")],
)
def test_neighbours_have_their_cosine(read, pairs, monkeypatch, content, at_once):
    monkeypatch.setattr(neighbours, "_COSINES_AT_ONCE", at_once)
    found = pairs(read(content, neighbours=1), "neighbour")
    assert found == pytest.approx({"fine good": 0.8, "fine so so": 0.6})


def test_words_are_spelled_as_a_wordnets(read, pairs):
    network = read(", 1 1\n</s> 1 1\n42 1 1\nTurkey 0 1\nturkey 1 0\nNew_York 3 4\nnil 0 0\n")
    assert network.words.spelling == ["turkey", "new york", "nil"]
    assert pairs(network, "neighbour") == pytest.approx({"new york turkey": 0.6})


def test_reading_stops_after_enough_words(read):
    network = read(GLOVE + "a line that is never read\n", words=3)
    assert network.words.spelling == ["good", "fine", "so so"]
    assert "first 3 words" in network.notes[0]


@pytest.mark.parametrize(
    "line",
    [b"bad 1", b"bad 0.5 1 2", b"bad 1 nan", b"bad 0,5 1", b"bad \x00\x9a\x80?", b"m\xe1s 1 0"],
)
def test_a_damaged_line_is_named(read, line):
    with pytest.raises(ConnoteError, match="line 3: expected a word and 2 numbers"):
        read(b"2 2\ngood 1 0\n" + line)


@pytest.mark.parametrize("content", ["4 2\n" + GLOVE, f"the{' -0.25' * 50}\nof{' 1e-3' * 50}\n"])
def test_the_lexicon_option_chooses_vectors(tmp_path, content):
    (tmp_path / "mine.txt").write_text(content)
    assert read_recipe("en", lexicons=[tmp_path / "mine.txt"]).lexicons[-1].name == "vectors"


@pytest.mark.parametrize("word", ["слово", "很好"])
def test_a_word_cut_inside_a_character_is_skipped_and_counted(read, word):
    network = read(word.encode()[:-1] + b" 1 1\n" + GLOVE.encode())
    assert network.words.spelling == ["good", "fine", "so so", "bad"]
    assert network.notes == ["words.vec: skipped 1 word(s) cut off inside a character."]
