import pytest

from connote import ConnoteError, Polarity, Seed, language_of
from connote_seeders.file import File

HEADER = "word,polarity,score,language,pos,concept,weight\n"


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        path = tmp_path / "seeds.csv"
        path.write_text(text, "utf-8")
        return list(File(path, **options).seeds(None, language_of("tr")))

    return read


def test_every_column_reaches_the_seed(read):
    assert read(HEADER + "fine,neutral,0.1,English,Adjective,toy:1,2.5\n") == [
        Seed("fine", 0.1, "en", polarity=Polarity.NEUTRAL, pos="a", concept="toy:1", weight=2.5)
    ]


def test_ratings_are_rescaled_and_neutral_near_the_middle(read):
    seeds = read("iyi,9\nmasa,5.5\n", scale=(1, 9))
    assert seeds == [Seed("iyi", 1, "tr"), Seed("masa", 0.125, "tr", polarity=Polarity.NEUTRAL)]


def test_rows_without_a_class_are_no_seeds(read):
    assert read("a,ambiguous\nb,ignore\nc,unknown\nd,negative\n") == [Seed("d", -1, "tr")]


def test_a_row_may_be_added_with_a_label_alone(read):
    assert read(HEADER + "iyi,positive,0.5,tr,,,1\nfena,negative\n")[1] == Seed("fena", -1, "tr")


def test_an_edited_label_overrules_the_score_beside_it(read, caplog):
    seeds = read(HEADER + "a,negative,0.8\nb,neutral,-1\nc,positive,0\nd,negative,-0.1\n")
    assert [seed.value for seed in seeds] == [-1, 0, 1, -0.1]
    assert "line 2 and 2 more" in caplog.text


def test_senses_and_weighted_rows_may_repeat_a_word(read):
    rows = "a,pos,1,,,toy:1\na,neg,-1,,,toy:2\nb,pos,1,,,,1\nb,pos,1,,,,1\nb,neg,-1,,,,3\n"
    assert [seed.value for seed in read(HEADER + rows)] == [1, -1, 1, 1, -1]


def test_an_added_row_may_not_contradict_a_weighted_one(read):
    with pytest.raises(ConnoteError, match="line 2 and line 3 disagree"):
        read(HEADER + "a,positive,1,,,,1\na,negative\n")


@pytest.mark.parametrize("weight", ["0", "-1", "heavy", "nan"])
def test_a_weight_is_above_zero(read, weight):
    with pytest.raises(ConnoteError, match=f"line 2: the weight '{weight}'"):
        read(HEADER + f"a,positive,1,,,,{weight}\n")


def test_vaders_format_needs_no_scale(read):
    assert read("lol\t3\t0.8\t[3, 3]\nlol\t2\t0.5\t[1, 3]") == [Seed("lol", 0.5, "tr")]
