import numpy as np

from connote import NetworkBuilder, Seeds
from connote_lexicons.mappers.senses import Senses
from connote_scorers.translations import with_their_labels


def test_a_word_takes_the_label_on_which_its_translations_agree():
    scores = {"hut": 0.2, "shed": 0.1, "hate": -0.8, "Hate": 0, "huts": 0.4}
    scores |= {"one": 0.4, "both": 0.5, "torn": 0.3, "same": -0.9, "seed": 0.7, "many": 0.6}
    builder = NetworkBuilder("test", "qaa")
    english = ("hut", "shed", "hate", "Hate", "huts")
    word = {it: builder.word(it, "en" if it in english else "qaa") for it in scores}
    for it in english[:3]:
        builder.sense(word[it], builder.concept(f"test:{it}", "n"))
    builder.relate_words(word["huts"], "form_of", word["hut"])
    pairs = "one hut, both hut, both shed, torn hut, torn Hate, same Hate, seed hut, many huts"
    for own, meaning in map(str.split, pairs.split(",")):
        builder.relate_words(word[own], "translation", word[meaning])
    graph = Senses().map(builder.build())

    before = np.array([*scores.values(), 0, 0, 0])
    after = with_their_labels(before, graph, Seeds.at([word["seed"]], [0.7]))
    changed = {"huts": 0.2, "one": 0.2, "both": 0.15, "many": 0.2}
    assert dict(zip(scores, after.round(4), strict=False)) == scores | changed
