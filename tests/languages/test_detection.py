import itertools
import random

import pytest

from connote import language_of
from connote.texts import read_texts

CLAUSES = {
    "en": "the room was clean|we did not like the food|it is far from the station|they were kind to"
    " us|I would go there again|there was a smell in the hall|our bed was too small|you can walk"
    " to the beach|she asked for a refund|nobody came when we called",
    "es": "la sala estaba limpia|no nos gustó la comida|está lejos de la estación|fueron amables"
    " con nosotros|yo volvería sin duda|había un olor en el pasillo|nuestra cama era pequeña|se"
    " puede ir a la playa|ella pidió que le pagaran|nadie vino cuando los llamamos",
    "pcm": "di room clean well well|we no like dia food|e far from where we dey|dem sabi treat"
    " pesin|I go come again o|wetin dey smell for dat place|una bed too small sef|you fit waka go"
    " beach|na refund im want|dem no gree come",
    "zh": "房间很干净|我们不喜欢这个菜|这里离车站太远了|他们对我们很好|我还会再来的|走廊里有味道"
    "|我们的床太小了|你可以走到海边|她要求退款了|我们打电话也没有人来",
}


def texts_in(code, count=120):
    triples = list(itertools.permutations(CLAUSES[code].split("|"), 3))
    return [", ".join(it) for it in random.Random(0).sample(triples, count)]


def told(expected, texts):
    other = language_of(expected).other_language(lambda: texts)
    return other and other.code


@pytest.mark.parametrize(
    ("expected", "written"), [("en", "es"), ("pt", "es"), ("tr", "en"), ("en", "zh"), ("zh", "en")]
)
def test_another_language_is_named(expected, written):
    assert told(expected, texts_in(written)) == written
    assert told(written, texts_in(written)) is None


@pytest.mark.parametrize(
    ("expected", "text", "written"),
    [
        ("en", "Der Kellner war unfreundlich", "de"),
        ("en", "Los vecinos son ruidosos", "es"),
        ("de", "The waiter was rude", "en"),
        ("en", "我们不喜欢这个菜", "zh"),
        ("ts", "They were very kind to us, and we would go there again", "en"),
        ("en", "Horrible", None),
        ("en", "They served pollo a la plancha with it", None),
        ("en", "lovely @los #las https://example.org/de/la/que", None),
        ("es", "Vimos The Lord of the Rings y no nos gustó nada", None),
        ("ha", "you are so kyakkyawa yarinya", None),
        ("pcm", "They were kind to us", None),
        ("sr", "Ово је био најбољи филм од свих што сам гледао", None),
    ],
)
def test_one_text_is_judged_by_itself(expected, text, written):
    other = language_of(expected).other_language_of(text)
    assert (other and other.code) == written


def test_a_few_long_texts_are_enough():
    assert told("en", [". ".join(texts_in("es", 400))]) == "es"


def test_a_short_file_is_let_through_however_often_it_repeats():
    assert told("en", texts_in("es", 40) * 50) is None


@pytest.mark.parametrize("texts", [[], [""] * 99, [f"{it} 🙂" for it in range(99)]])
def test_texts_without_words_are_let_through(texts):
    assert told("en", texts) is None


def test_a_mixed_file_is_let_through_even_if_it_starts_in_the_other_language():
    assert told("en", texts_in("es", 540) + texts_in("en", 60)) is None


def test_texts_that_switch_language_are_let_through():
    ends = itertools.cycle(CLAUSES["en"].split("|"))
    assert told("en", [f"{it}, {next(ends)}" for it in texts_in("es")]) is None


@pytest.mark.parametrize(("expected", "written"), [("en", "pcm"), ("pcm", "en")])
def test_a_creole_and_its_parent_are_let_through(expected, written):
    assert told(expected, texts_in(written)) is None


def test_apply_stops_even_if_it_may_replace_a_file(connote_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.tsv").write_text("word\tscore\ngood\t0.8\nbad\t-0.8\n")
    (tmp_path / "in.txt").write_text("\n".join(texts_in("es")), "utf-8")
    command = "apply", "list.tsv", "in.txt", "--language", "en"
    stopped = connote_command(*command)
    assert (stopped.status, stopped.out) == (2, "")
    assert "look like Spanish" in stopped.err
    assert connote_command(*command, "--force") == stopped


@pytest.mark.real_data
@pytest.mark.parametrize("folder", ["texts", "texts-wide", "texts-scarce", "domains"])
def test_no_labelled_set_raises_a_false_alarm(real_file, folder):
    paths = sorted(real_file(folder).glob("*.csv*"))
    alarms = {it.name: told(it.name.partition("-")[0], list(read_texts(it))) for it in paths}
    assert set(alarms.values()) == {None}, alarms


@pytest.mark.real_data
@pytest.mark.parametrize("name", ["es-tweets", "it-tweets", "pt-tweets", "tr-movies"])
def test_real_texts_are_told_from_english(real_file, name):
    assert told("en", list(read_texts(real_file(f"texts/{name}.csv")))) == name[:2]


def test_a_short_text_is_told_by_the_dictionaries():
    english = language_of("en")
    assert english.other_language_of("no me gustan estos zapatos negros viejos").code == "es"
    assert english.other_language_of("no me and my old black shoes") is None
