import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import language_of
from connote.errors import ConnoteError
from connote.tables import decode, read_words

SHORT_LISTS = [
    ("ı", "cp1254"),
    ("şık\nçığ\nİyi", "cp1254"),
    ("pé", "cp1252"),
    ("não\nmá", "cp1252"),
    ("да", "cp1251"),
    ("хорошо\nплохо", "cp1251"),
    ("良い", "cp932"),
    ("悪い\nダメ", "cp932"),
]


@pytest.mark.parametrize(("text", "legacy"), SHORT_LISTS)
@pytest.mark.parametrize("saved_as", [None, "utf-8", "utf-8-sig", "utf-16"])
def test_short_lists(save, text, legacy, saved_as):
    data = text.encode(saved_as or legacy)
    assert decode(data, legacy, "list") == text
    assert read_words(save("list.txt", data), encoding=legacy) == text.split()


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(), st.sampled_from(["cp1252", "cp1254", "cp1251", "cp932", "gb18030"]))
def test_valid_utf8_is_always_utf8(text, legacy):
    assert decode(text.encode(), legacy, "list") == text.removeprefix("\ufeff")


@pytest.mark.parametrize("saved_as", ["cp1254", "utf-8", "utf-16"])
def test_the_first_accent_may_come_late(save, saved_as):
    words = ["iyi"] * 20_000 + ["ışık"] * 30_000
    path = save("list.txt", "\r".join(words).encode(saved_as))
    assert read_words(path, encoding="cp1254") == words


def test_a_file_that_changes_encoding_is_refused(save):
    path = save("list.txt", "não\n".encode() * 50_000 + "não\n".encode("cp1252"))
    with pytest.raises(ConnoteError, match="starts as utf-8"):
        read_words(path)


@pytest.mark.parametrize(
    ("legacy", "message"), [("cp1252", "list is not text"), ("cp99", "not an encoding")]
)
def test_refusals(legacy, message):
    with pytest.raises(ConnoteError, match=message):
        decode(b"a\x81", legacy, "list")


@pytest.mark.parametrize("stray", [b"p\xe9", b"\xff"])
def test_one_stray_byte_does_not_garble_utf8(save, stray):
    path = save("list.txt", "bom\nnão\n".encode() + stray)
    with pytest.raises(ConnoteError, match="UTF-8 with stray bytes"):
        read_words(path)
    assert read_words(path, encoding="cp1252")[1] == "nÃ£o"


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("tr", "ışık"),
        ("ru", "ёлка"),
        ("th", "อาหาร อร่อย มาก"),
        ("ko", "좋다 나쁘다"),
        ("zh", "美好"),
    ],
)
def test_the_language_gives_the_code_page(save, code, text):
    language = language_of(code)
    assert read_words(save("list.txt", text.encode(language.encoding)), language=language) == [text]


def test_utf16_without_a_mark_is_named(save):
    path = save("list.txt", "good\nbad".encode("utf-16-le"))
    with pytest.raises(ConnoteError, match="--encoding"):
        read_words(path)
    assert read_words(path, encoding="utf-16-le") == ["good", "bad"]


def test_a_file_that_names_utf8_and_is_not():
    with pytest.raises(ConnoteError, match=r"thesaurus\.dat is damaged"):
        decode(b"UTF-8\nbom|1\n\xd0", "UTF-8", "thesaurus.dat", is_sure=True)
