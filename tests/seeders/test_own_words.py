import unicodedata
from collections import defaultdict

import pytest

from connote import language_of
from connote_seeders.own_words import codes_with_own_words, own_words

OF_THE_EU = "bg cs da de el en es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv"


def test_the_official_languages_of_the_eu_have_lists():
    assert set(OF_THE_EU.split()) <= set(codes_with_own_words())


@pytest.mark.parametrize("code", codes_with_own_words())
def test_a_list_is_catalogued_and_agrees_with_itself(code):
    language, seeds, signs = language_of(code), own_words(code), defaultdict(set)
    assert f"{len(seeds)} own words" in language.rests_on, "run scripts/catalogue.py"
    for seed in seeds:
        assert unicodedata.is_normalized("NFC", seed.word)
        signs[language.fold(seed.word)].add(seed.polarity.sign)
    assert [word for word, found in signs.items() if {1, -1} <= found] == []
    assert {1, -1} <= set().union(*signs.values())


def test_a_key_says_how_pleasant_a_word_is_and_whether_it_judges():
    seeds = {it.word: it for it in own_words("de")}
    assert (seeds["hervorragend"].polarity, seeds["hervorragend"].opinion) == ("positive", 1)
    assert (seeds["krieg"].polarity, seeds["krieg"].opinion) == ("negative", 0)
    assert all(it.firm for it in seeds.values())


def test_a_language_without_a_list_has_no_words():
    assert own_words("nv") == []
