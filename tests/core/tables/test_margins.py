import pytest

from connote import language_of
from connote.errors import ConnoteError
from connote.tables import read_labels, read_words

TURKISH = language_of("tr")


def words(path, **options):
    return [label.word for label in read_labels(path, **options)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("seeds.csv", "My seed words\ngood,1\nbad,-1\n"),
        ("seeds.csv", "Seeds;\n;\ngood;1\nbad;-1\n"),
        ("seeds.tsv", "Seeds, second try\ngood\tpos\nbad\tneg\n"),
        ("seeds.txt", "My seed words\n\ngood 1\nbad -1\n"),
    ],
)
def test_a_title_above_unheaded_labels_is_skipped_aloud(save, caplog, name, content):
    assert words(save(name, content)) == ["good", "bad"]
    assert "line 1: taking" in caplog.text


def test_a_lone_word_above_labels_is_no_title(save):
    with pytest.raises(ConnoteError, match="line 1: 'fine' has no label"):
        words(save("seeds.csv", "fine\ngood,1\nbad,-1\n"))


@pytest.mark.parametrize("last", ["Total,11", "TOTAL:,2", "Average,5.5", "Toplam,"])
def test_a_total_is_skipped_aloud(save, caplog, last):
    path = save("ratings.csv", f"word,score\ngood,9\nbad,2\n{last}\n")
    assert (
        words(path, scale=(1, 9), language=TURKISH)
        == read_words(path, language=TURKISH)
        == ["good", "bad"]
    )
    assert "line 4: taking" in caplog.text


@pytest.mark.parametrize("last", ["total,2", "Total,6", "Mean,negative"])
def test_total_is_also_a_word(save, last):
    path = save("ratings.csv", f"word,score\ngood,9\nbad,2\n{last}\n")
    assert words(path, scale=(1, 9)) == ["good", "bad", last.partition(",")[0]]


def test_a_list_of_one_column_has_no_total(save):
    assert read_words(save("list.csv", "Good\nBad\nTotal\n")) == ["Good", "Bad", "Total"]
