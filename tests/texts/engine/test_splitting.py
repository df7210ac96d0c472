import pytest

from connote_texts.engine.cleaning import chunks_of, plain_letters
from connote_texts.engine.signs import plain, sign_scores
from connote_texts.engine.splitting import Splitter
from connote_texts.engine.word_roles import Listing
from connote_texts.rules import Rules


def pieces(lexicon, text):
    splitter = Splitter(lexicon, Listing.of(lexicon, Rules()))
    return " ".join(it.strip() for chunk in chunks_of(text) for it in splitter.pieces(chunk))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("GOOD,bad!? plot - film!", "GOOD , bad ? plot , film !"),
        ("cafe\u0301", "café"),
        ("अच्छा।", "अच्छा ."),
        ("@bad_one me@bad.org https://x.org/bad:( www.bad.org t.co/bad bad.com", ""),
        ("(@bad): #good ):", ", , good ):"),
        ("#SoGood #notgood #qwzgood", "so good not good qwzgood"),
        ("3.5 10:30 2:3 4k", "4k"),
        ('<b>good</b>&amp;bad<br/>&lt;3 <a href="/love">caf&eacute;</a>', "good bad . <3 café"),
        ("<love it> is&nothing <3 kg", "love it is nothing kg"),
        (
            "don’t don´t don\\'t l'horror n'est J' Ali'nin",
            "don't don't don't l' horror n' est J' Ali",
        ),
        ("𝐛𝐚𝐝 ｂａｄ ba\u200bd", "bad bad bad"),
        ("nooo hahahah looool baaad", "no haha lol baaad"),
        ("good:))) :DD ^^^ :'( note:plot D:\\ plot:/", "good :) :d ^^ :'( note , plot plot ,"),
        ("👍🏽❤\ufe0f🤦\u200d♀\ufe0f🇹🇷", "👍 ❤ 🤦 🇹🇷"),
        ("b*d plot*film", "bad plot film"),
        ("good-film well-made", "good film well-made"),
        ("x" * 5000, ""),
    ],
    ids=lambda text: text[:20],
)
def test_pieces(lexicon, text, expected):
    assert pieces(lexicon, text) == expected


def test_every_sign_of_the_table_is_one_piece(lexicon):
    signs = " ".join(sign_scores())
    assert pieces(lexicon, signs) == " ".join(map(plain, sign_scores())) == signs


def test_a_language_without_spaces_is_split_by_longest_match(lexicon_of):
    chinese = lexicon_of({"高": 0, "高兴": 0.8, "兴": 0, "电影": 0}, spaced=False, negators="不")
    assert pieces(chinese, "看DVD电影不高兴。2次") == "看 dvd 电影 不 高兴 . 次"


def test_an_inflected_word_is_matched_whole(lexicon_of):
    assert pieces(lexicon_of({"高兴": 0.8, "电影": 0}, spaced=False), "高兴nt电影") == "高兴nt 电影"


def test_a_pile_of_combining_marks_is_cut_before_it_is_sorted():
    """Sorting all of a million would take an hour."""
    plain = plain_letters("q" + "\u0301\u0323" * 5_000 + "!good")
    assert plain == "q" + "\u0323" * 15 + "\u0301" * 15 + "!good"
