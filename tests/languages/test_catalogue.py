import codecs
import re
from collections import Counter

import pytest

from connote import data, language_of, read_recipe
from connote_languages.catalogue import languages
from connote_languages.grammar import grammar_of
from connote_lexicons.sources.nltk_data import EXTENDED_OMW
from connote_seeders.own_words import own_words

ALL = [language for language in languages() if language.code != "und"]


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("tr", "tur Turkish TÜRKÇE"),
        ("pt", "por pt-BR português"),
        ("zh", "cmn zho chi Mandarin 中文"),
        ("ar", "arb ara"),
        ("sq", "als sqi alb"),
        ("ms", "zsm msa"),
        ("nb", "nob nor no Norwegian"),
        ("de", "deu ger Deutsch"),
        ("sh", "hbs sr Bosnian"),
        ("hr", "hrv"),
        ("ga", "ga Irish"),
    ],
)
def test_a_language_goes_by_all_its_names(code, names):
    assert {language_of(name).code for name in names.split()} == {code}


def test_no_name_means_two_languages():
    names = (map(str.lower, (it.code, it.name, *it.aliases)) for it in ALL)
    counts = Counter(name for own in names for name in set(own))
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_line_is_a_language_with_words():
    assert len(ALL) > 1000
    for language in ALL:
        assert re.fullmatch("[a-z]{2,3}", language.code)
        assert language.size > 0
        assert codecs.lookup(language.encoding)


def test_albanian_leaves_out_the_alemannic_file_of_the_same_code():
    assert "wiktionary" not in language_of("sq").recipe["lexicons"]


@pytest.mark.parametrize(
    ("code", "word"),
    {"tr": "ışığı", "pl": "łąka", "ru": "ёж", "el": "καλός", "ja": "良い", "ko": "좋다"}.items(),
)
def test_the_code_page_has_the_languages_letters(code, word):
    encoding = language_of(code).encoding
    assert word.encode(encoding, "replace").decode(encoding) == word


def test_which_languages_have_spaces():
    assert not any(language_of(code).spaced for code in ("ja", "zh", "th", "km"))
    assert all(language_of(code).spaced for code in ("ko", "vi", "en"))


def test_listing_the_languages_reads_no_grammar():
    before = grammar_of.cache_info()
    list(languages())
    assert grammar_of.cache_info() == before


@pytest.mark.real_data
@pytest.mark.parametrize("code", ["sq", "nb", "sh", "cy"])
def test_the_size_is_what_the_recipe_reads(code):
    language = language_of(code)
    own = [it for it in read_recipe(code).lexicons if it.name in ("omw", "wiktionary")]
    words = {word for source in own for word in source.read(language).vocabulary(code)}
    words |= {seed.word for seed in own_words(code)}
    assert len(words) == pytest.approx(language.size, rel=0.01)


@pytest.mark.real_data
def test_every_language_that_reads_wiktionary_is_named_as_its_file_is():
    files = {it[-7:-4] for it in data.members(data.fetch(EXTENDED_OMW)) if "wn-wikt-" in it}
    readers = [it for it in ALL if "wiktionary" in it.recipe["lexicons"]]
    assert [it.code for it in readers if files.isdisjoint((it.code, *it.aliases))] == []
