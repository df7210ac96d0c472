"""The peer of building.py: read what `es` is built from, and print the number of Spanish words.

python benchmarks/building_nltk.py NLTK_DATA
"""

import sys

import nltk
from nltk.corpus import wordnet

BETWEEN_CONCEPTS = (
    "hypernyms",
    "instance_hypernyms",
    "similar_tos",
    "also_sees",
    "verb_groups",
    "attributes",
    "entailments",
    "causes",
)
BETWEEN_SENSES = ("antonyms", "derivationally_related_forms", "pertainyms")


def main(folder: str) -> None:
    nltk.data.path[:] = [folder]
    wordnet.add_exomw()
    spanish: set[str] = set()
    read = []
    for synset in wordnet.all_synsets():
        spanish.update(synset.lemma_names("spa"), synset.lemma_names("spa_wikt"))
        read += [synset.lemma_names(), synset.definition(), synset.definition("spa")]
        read += [getattr(synset, name)() for name in BETWEEN_CONCEPTS]
        read += [getattr(lemma, name)() for lemma in synset.lemmas() for name in BETWEEN_SENSES]
    print(len(spanish))


if __name__ == "__main__":
    main(sys.argv[1])
