"""Miniatures of published layouts, with words of our own."""

import pytest

import connote
from connote import ConnoteError

MOODS = {
    "fear": ("gloomy",),
    "negative": ("gloomy",),
    "positive": ("sunny",),
}


@pytest.fixture
def load(save):
    def load(name, content, language="en", **options):
        return connote.load(save(name, content), language, **options)

    return load


def scores(lexicon):
    return {word: entry.score for word, entry in lexicon.items()}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "long.txt",
            "Terms of use:\n1. Cite it, please.\n\ngloomy\tfear\t1\ngloomy\tnegative\t1\n"
            "gloomy\tpositive\t0\nsunny\tfear\t0\nsunny\tpositive\t1\nchair\tfear\t0\n",
        ),
        (
            "senses.txt",
            "gloomy--dark, dim\tfear\t1\ngloomy--sad\tnegative\t1\nsunny--bright\tpositive\t1\n",
        ),
        ("strengths.txt", "gloomy\tfear\t0.4\ngloomy\tnegative\t0.9\nsunny\tpositive\t0.8\n"),
        (
            "long.csv",
            "word,emotion,value\ngloomy,fear,1\ngloomy,negative,1\nsunny,fear,0\nsunny,positive,1\n",
        ),
        (
            "from_r.csv",
            '"","word","sentiment"\n"1","gloomy","fear"\n"2","gloomy","negative"\n'
            '"3","sunny","positive"\n',
        ),
        ("wide.tsv", "word\tfear\tnegative\tpositive\ngloomy\t1\t1\t0\nsunny\t0\t0\t1\n"),
        ("marks.dicx", "DicTerm,fear,negative,positive\ngloomy,X,X,\nsunny,,,X\n"),
        (
            "years.csv",
            "Word,Seq_num,Word Count,fear,negative,positive,Syllables,Source\n"
            "GLOOMY,1,40,2009,2011,0,2,a\nSUNNY,2,0,0,-2020,2009,2,a\nUP,3,9,0,0,0,1,a\n",
        ),
        ("lists.csv", "fear,negative,positive\ngloomy,gloomy,sunny\n"),
        ("flat.yml", "fear: [gloomy]\nnegative:\n  - gloomy\npositive: sunny\n"),
        ("flat.json", '{"fear": ["gloomy"], "negative": ["gloomy"], "positive": ["sunny"]}'),
        (
            "padded.dic",
            "\ufeff%\t\t\r\n01   fear\r\n\t2\tnegative (Bad moods)\r\n3\tpositive\t\r\n%\t\r\n\r\n"
            "gloomy\t\t01 02\t\r\nsunny 3\r\n",
        ),
    ],
)
def test_every_layout_gives_the_same_dictionary(load, name, content):
    lexicon = load(name, content)
    assert lexicon.texts.categories == MOODS
    assert scores(lexicon) == {"gloomy": -1, "sunny": 1}


@pytest.mark.parametrize(
    "content",
    [
        "English Word\tfear\tnegative\tpositive\tGerman\tSpanish\n"
        "gloomy\t1\t1\t0\tdüster\tsombrío\nsunny\t0\t0\t1\tsonnig\tsoleado\n",
        "English Word\tfear\tnegative\tpositive\tSpanish Word\n"
        "gloomy\t1\t1\t0\tsombrío\nsunny\t0\t0\t1\tsoleado\n",
        "English (en)\tSpanish (es)\tPositive\tNegative\n"
        "gloomy\tsombrío\t0\t1\nsunny\tsoleado\t1\t0\nmeh\tNO TRANSLATION\t0\t1\n",
    ],
)
def test_the_language_chooses_among_translations(load, content):
    assert scores(load("all.txt", content, "es")) == {"sombrío": -1, "soleado": 1}
    assert scores(load("all.txt", content, "en"))["sunny"] == 1
    with pytest.raises(ConnoteError, match=r"several languages.*Spanish"):
        load("all.txt", content, None)


def test_a_word_of_the_inquirer_has_its_commonest_sense_in_any_inflection(load):
    lexicon = load(
        "inquirer.csv",
        "Entry,Source,Positiv,Negativ,POS,Defined\rSTALL#1,H4,,,POS,| 20% noun\r"
        "STALL#2,H4,,Negativ,,| 80% verb\rCHEER,H4,Positiv,,,|\rTOP,H4,,,POS,|\r",
    )
    assert scores(lexicon) == {"stall": -1, "cheer": 1, "top": 0}
    assert lexicon.texts.categories["POS"] == ("top",)
    assert lexicon.apply("They cheered.").polarity == "positive"


def test_a_dic_may_have_a_title_numbers_in_entries_and_unnamed_categories(load, caplog):
    lexicon = load("a.dic", "By us\n%\n1\tfear\n%\nroom 101\t1\t7\n")
    assert lexicon.texts.categories == {"fear": ("room 101",)}
    assert "left out: [7]" in caplog.text


def test_a_name_with_both_signs_says_nothing(load):
    lexicon = load("pos_neg.tsv", "word\tscore\nfaint\t1\nfull\t5\n", scale=(1, 5))
    assert scores(lexicon) == {"faint": -1, "full": 1}


def test_nested_categories_are_named_by_their_path(load):
    content = "tone:\n  negative:\n    anger: [fum*]\n  positive: [calm]\nanswers: [no, null]\n"
    lexicon = load("nested.yml", content)
    assert lexicon.texts.categories == {
        "tone.negative.anger": ("fum*",),
        "tone.positive": ("calm",),
        "answers": ("no", "null"),
    }
    assert lexicon.lookup("Fuming").score == -1


@pytest.mark.parametrize("header", ["", "word\tscore\tforms\n"])
def test_sentiws_has_its_forms_on_its_own_scale(load, header):
    content = header + "heiter|ADJX\t0.25\theitere,heiterer\nWonne|NN\t0.5\n"
    assert scores(load("words.txt", content, "de")) == {
        "heiter": 0.25,
        "heitere": 0.25,
        "heiterer": 0.25,
        "Wonne": 0.5,
    }


def test_an_object_of_scores_is_scaled_as_a_table_is(load):
    lexicon = load("words.json", '{"gloomy": -2, "sunny": 4}')
    assert scores(lexicon) == {"gloomy": -0.5, "sunny": 1}


def test_two_files_are_one_dictionary(tmp_path):
    good, bad = tmp_path / "positive-words.txt", tmp_path / "negative-words.txt"
    good.write_text(";;;;\n; Words, by us; 2 lines\n;\n\nsunny\nwell done\n")
    bad.write_bytes(";\r\nblasé\r\ndam***\r\n".encode("latin-1"))
    lexicon = connote.load([good, bad], "en")
    assert scores(lexicon) == {"sunny": 1, "well done": 1, "blasé": -1, "dam***": -1}
    columns = lexicon.read(["sunny damask but blasé"]).columns
    assert (columns["positive"][0], columns["negative"][0]) == (25, 25)


@pytest.mark.parametrize("scale", [None, (1, 5)])
@pytest.mark.parametrize(("name", "sign"), [("positive.tsv", 1), ("Negative_words.tsv", -1)])
def test_one_half_of_a_pair_keeps_its_sign(load, name, sign, scale):
    lexicon = load(name, "word\tweight\nfaint\t1\nfull\t5\n", scale=scale)
    assert scores(lexicon) == {"faint": 0.2 * sign, "full": sign}


def test_a_list_with_a_column_of_topics_is_still_a_list(load):
    lexicon = load("list.csv", "word,category,score\nsunny,weather,2\ngloomy,mood,-1\n")
    assert scores(lexicon) == {"sunny": 1, "gloomy": -0.5}
    assert not lexicon.read([]).columns


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.dic", "%\n1\tfear\ngloomy\t1\n", "a second %"),
        ("a.dic", "%\n1\tfear\n%\ngloomy\n", "line 4: expected an entry and the numbers"),
        ("a.dic", "%\n1\tfear\n%\n", "no word"),
        ("a.yml", "fear: [gloomy\n", "not valid YAML"),
        ("a.yml", "a: &a [x, y]\nb: [*a, *a]\n", "write out a list"),
        ("a.csv", "word,joy,fear,negative\nsunny,1,0,(2020)\n", "under 'negative' is no mark"),
        ("a.csv", "word,sentiment\nsunny,postive\n", "Did you mean 'positive'"),
    ],
)
def test_a_faulty_file_is_refused(load, name, content, message):
    with pytest.raises(ConnoteError, match=message):
        load(name, content)
