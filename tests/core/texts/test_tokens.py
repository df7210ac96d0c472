import pytest

from connote.texts.preparation import prepared
from connote.texts.signs import plain, sign_scores


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("GOOD,bad!?", "good , bad ."),
        ("cafe\u0301", "café"),
        ("अच्छा।", "अच्छा ."),
        ("@bad_one me@bad.org https://x.org/bad:( www.bad.org t.co/bad bad.com", ""),
        ("(@bad): #good ):", ", , good ):"),
        ("3.5 10:30 2:3 4k", "4k"),
        ("<b>good</b>&amp;bad<br/>&lt;3", "good bad <3"),
        ("don’t l'horror n'est Ali'nin film's", "don't l' horror n' est ali film"),
        ("nooo hahahah looool baaad", "no haha lol baaad"),
        ("good:))) :DD ^^^ :'( note:plot", "good :) :d ^^ :'( note , plot"),
        ("👍🏽❤\ufe0f🤦\u200d♀\ufe0f🇹🇷", "👍 ❤ 🤦 🇹🇷"),
        ("x" * 5000, ""),
    ],
    ids=lambda text: text[:20],
)
def test_tokens(lexicon, text, tokens):
    tokenizer = prepared(lexicon).tokenizer
    assert [it for chunk in text.split() for it in tokenizer.tokens(chunk)] == tokens.split()


def test_every_sign_of_the_table_is_one_token(lexicon):
    tokenizer = prepared(lexicon).tokenizer
    assert [it for it in sign_scores() if tokenizer.tokens(it) != [it] or plain(it) != it] == []


def test_a_language_without_spaces_is_split_by_longest_match(lexicon_of):
    scores = {"高": 0, "高兴": 0.8, "兴": 0, "电影": 0}
    tokenizer = prepared(lexicon_of(scores, spaced=False, negators="不")).tokenizer
    assert tokenizer.tokens("看DVD电影不高兴。2次") == [
        "看",
        "dvd",
        "电影",
        "不",
        "高兴",
        ".",
        "次",
    ]


def test_an_inflected_word_is_matched_whole(lexicon_of):
    tokenizer = prepared(lexicon_of({"高兴": 0.8, "电影": 0}, spaced=False)).tokenizer
    assert tokenizer.tokens("高兴nt电影") == ["高兴nt", "电影"]
