"""Put English words in the order in which `connote review --translate` asks for them.

    pip install wordfreq
    python scripts/translation_order.py

A word is worth its weight in a text, by connote's English lexicon, times a power of its frequency.
That is the mean of its frequencies in wordfreq and in connote's own model-labelled sentences, which
are closer to the opinions that people score. No published labels or texts are read.
Its sense is the one that WordNet counts most often, among those that are rated as the word is.
"""

import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from wordfreq import word_frequency

import connote
from connote_lexicons.inspection.translation_sheet import ORDER, cue_of
from connote_lexicons.sources.grammar_words import GRAMMAR_WORDS

SENTENCES = Path(__file__).parents[1] / "plugins/texts/connote_texts/encoder/sentences"
SIZE = 3000
POWER = 0.75
"""At 1, mild common words come first; at 0, rare synonyms that a language has one word for."""
ALIKE = 0.3
"""A sense whose rating is this near to its word's is one that the word was rated for."""
HEADING = """\
# English words and their senses, the most useful first. scripts/translation_order.py writes this.
# The order draws on wordfreq (Robyn Speer, 2022), and so is under CC BY-SA 4.0.
"""


def own_frequencies(lexicon: connote.Lexicon) -> dict[str, float]:
    texts = []
    for path in sorted(SENTENCES.glob("*.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            texts += [row[2] for row in rows if row[1:2] == ["en"]]
    readings = lexicon.read(texts)
    counts = Counter(readings.vocabulary.form[number] for number in readings.tokens.tolist())
    return {word: count / len(readings.tokens) for word, count in counts.items()}


def ordered(power: float = POWER) -> list[str]:
    pipeline = connote.Pipeline(connote.read_recipe("en"))
    lexicon, graph, english = pipeline.lexicon, pipeline.graph, pipeline.recipe.language
    defined = set(graph.network.spellings(graph.network.senses.word.tolist()))
    rated = lexicon.rows.take(lexicon.rows.basis == connote.Basis.SEED).words
    left_out = english.slurs | english.group_words | GRAMMAR_WORDS.keys()
    words = [word for word in rated if word.isalpha() and word.islower() and word in defined]
    words = [word for word in words if word not in left_out]
    own, worth = own_frequencies(lexicon), {}
    for word, reading in zip(words, lexicon.read(words), strict=True):
        if weight := abs(reading.tokens[0].weight):
            worth[word] = weight * (word_frequency(word, "en") + own.get(word, 0)) ** power
    chosen: dict[str, None] = {}
    for word in sorted(worth, key=lambda word: (-worth[word], word)):
        is_inflected = word.endswith(("s", "ed", "ing")) and english.listed_lemma(word) in chosen
        if not (is_inflected or (word.endswith("ly") and word[:-2] in worth)):
            chosen[word] = None
    return list(chosen)[:SIZE]


def with_senses(words: list[str]) -> Iterator[tuple[str, str]]:
    recipe = connote.read_recipe("en", settings={"lexicons": ["wndb"]})
    pipeline = connote.Pipeline(recipe)
    graph, senses = pipeline.graph, pipeline.graph.network.senses
    ratings = np.full(len(graph) + 1, np.nan)
    ratings[pipeline.placed.nodes] = pipeline.placed.values
    for word in words:
        nodes = graph.find(word, recipe.language)
        own = np.flatnonzero(np.isin(senses.word, graph.nodes.word[nodes]))
        if not len(own):
            continue
        rated = ratings[graph.concept_nodes[senses.concept[own]]]
        distance = np.nan_to_num(np.abs(rated - ratings[nodes[0]]), nan=2)
        keys = distance, senses.rank[own], -senses.count[own], np.maximum(distance, ALIKE)
        yield word, cue_of(senses.concept[own[np.lexsort(keys)[0]]], graph.network)


if __name__ == "__main__":
    lines = [f"{word}\t{cue}\n" for word, cue in with_senses(ordered())]
    ORDER.write_text(HEADING + "".join(lines), "utf-8")
