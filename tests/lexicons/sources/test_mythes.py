import pytest

from connote import ConnoteError
from connote_lexicons.sources.mythes import Mythes


def test_notes_name_relations_and_headwords_get_their_capitals_back(samples, contents):
    assert contents(Mythes(samples / "mythes.dat")).relations == [
        "Criador synonym Deus",
        "Deus hypernym ser",
        "Deus synonym Criador",
        "Zeus hypernym Deus",
        "péssimo antonym bom",
        "péssimo synonym horrível",
        "péssimo synonym mau",
        "ótimo also_see ideal",
        "ótimo antonym péssimo",
        "ótimo synonym excelente",
        "ótimo synonym fantástico",
    ]


@pytest.mark.parametrize(
    ("stated", "saved_as", "word"),
    [
        ("ISO8859-2", "iso8859-2", "żółw"),
        ("CP-1251", "cp1251", "да"),
        ("KOI8-R", "koi8-r", "да"),
        ("ISO8859-1", "utf-8", "niño"),
    ],
)
def test_the_first_line_names_the_encoding(tmp_path, contents, stated, saved_as, word):
    path = tmp_path / "th.dat"
    path.write_text(f"{stated}\n{word}|1\n-|other\n", saved_as)
    assert contents(Mythes(path)).relations == [f"{word} synonym other"]


def test_the_garbled_spanish_note_marks_an_antonym(tmp_path, contents):
    path = tmp_path / "th.dat"
    path.write_bytes(b"ISO8859-1\nfr\xedo|1\n-|caliente (Ant\xef\xbf\xbdnimo)|helado (ant.)\n")
    assert contents(Mythes(path)).relations == ["frío antonym caliente", "frío synonym helado"]


@pytest.mark.parametrize(
    ("meaning", "relations"),
    [
        ("[ant]|b", ["a antonym b"]),
        ("[a]|b [v]", ["a synonym b"]),
        ("|b (andheiti)", ["a antonym b"]),
        ("|b (underbegreb)", ["b hypernym a"]),
        ("|b (yfirheiti)|c [hiperònim]", ["a hypernym b", "a hypernym c"]),
        ("|(пор.) b", ["a also_see b"]),
        ("|b (of (old) ships)|= c;", ["a synonym b", "a synonym c"]),
        ("(névnap)|03-01|B\nc|1\n-|d", ["c synonym d"]),
        ("-|A|b\nc|1\n-|a", ["A synonym b", "c synonym a"]),
        ("-|كَبِير", ["a synonym كبير"]),
    ],
)
def test_the_ways_of_real_thesauri(tmp_path, contents, meaning, relations):
    path = tmp_path / "th.dat"
    path.write_text(f"UTF-8\na|1\n{meaning}\n", "utf-8")
    assert contents(Mythes(path)).relations == relations


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("UTF-8\n", "", "should start with a line such as UTF-8"),
        ("UTF-8", "KLINGON", "'KLINGON' is not an encoding"),
        ("ótimo|2", "ótimo|1", "line 4: expected a word and its count"),
        ("péssimo|2", "péssimo|3", "ends within the entry on line 9"),
    ],
)
def test_refusals(edited, contents, old, new, message):
    with pytest.raises(ConnoteError, match=message):
        contents(Mythes(edited("mythes.dat", old, new)))
