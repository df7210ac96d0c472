import re

import pytest

from connote import language_of
from connote_texts.engine.cleaning import plain_letters
from connote_texts.engine.signs import plain, sign_scores
from connote_texts.engine.splitting import PUNCTUATION


def pieces(lexicon, text):
    """The tokens, with each mark of punctuation as the plainest of its kind."""
    readings = lexicon.read([text])
    marks = {role: mark.strip() for mark, role in PUNCTUATION.items()}
    tokens = zip(readings.by_token.form.tolist(), readings.by_token.role.tolist(), strict=True)
    found = [marks[role] if form < 0 else readings.vocabulary.text[form] for form, role in tokens]
    return re.sub(r"( \.)+", " .", " ".join(found))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("GOOD,bad!? plot - film!", "good , bad ? plot - film !"),
        ("cafe\u0301", "café"),
        ("अच्छा।", "अच्छा ."),
        ("@bad_one me@bad.org https://x.org/bad:( www.bad.org t.co/bad bad.com", ""),
        ("(@bad): #good ):", ", - good ):"),
        ("#SoGood #notgood #qwzgood", "so good not good qwzgood"),
        ("3.5 10:30 2:3 4k", "4k"),
        ('<b>good</b>&amp;bad<br/>&lt;3 <a href="/love">caf&eacute;</a>', "good bad . <3 café"),
        ("<love it> is&nothing <3 kg", "love it is nothing kg"),
        (
            "don’t don´t don\\'t l'horror n'est J' Ali'nin",
            "don't don't don't l' horror n' est j' ali",
        ),
        ("𝐛𝐚𝐝 ｂａｄ ba\u200bd", "bad bad bad"),
        ("nooo hahahah looool baaad", "no haha lol baaad"),
        ("good:))) :DD ^^^ :'( note:plot D:\\ plot:/", "good :) :d ^^ :'( note - plot plot -"),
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
    japanese = lexicon_of({"楽しい": 0.8, "映画": 0}, language=language_of("ja"))
    assert pieces(japanese, "楽しかった映画") == "楽しかった 映画"


def test_a_question_mark_after_an_ellipsis_still_asks(lexicon_of):
    japanese = lexicon_of({"楽しい": 0.8}, language=language_of("ja"))
    assert "asked" in japanese.apply("楽しい…？").words


def test_a_handle_does_not_run_on_into_the_next_chinese_sentence(lexicon_of):
    chinese = lexicon_of({"高兴": 0.8}, spaced=False)
    assert pieces(chinese, "@电影.高兴") == ". 高兴"


def test_a_pile_of_combining_marks_is_cut_before_it_is_sorted():
    """Sorting all of a million would take an hour."""
    plain = plain_letters("q" + "\u0301\u0323" * 5_000 + "!good").text
    assert plain == "q" + "\u0323" * 15 + "\u0301" * 15 + "!good"
