"""Someone else's dictionary as a lexicon."""

from pathlib import Path
from typing import Any

import attrs
import numpy as np

from connote.building.lexicon import Lexicon
from connote.errors import ConnoteError
from connote.framework.registry import REFINER, TEXT_RULES, registry
from connote.framework.writers import writers_that
from connote.model.language import Language
from connote.model.polarity import Basis, Polarity
from connote.model.rows import Rows
from connote.model.scores import Scores
from connote.tables import Dictionary, ReadsDictionaries
from connote.tables.scales import Scale, check_scale


def read_dictionary(paths: list[Path], language: Language, **options: Any) -> Dictionary:
    """Some files as one dictionary, by the first plugin that knows their layout."""
    if options["scale"]:
        check_scale(options["scale"])
    for writer in writers_that(ReadsDictionaries).values():
        dictionary: Dictionary | None = writer().read_dictionary(paths, language, **options)
        if dictionary:
            return dictionary
    raise ConnoteError(f"No plugin reads {paths[0]} as a dictionary.")


def load_dictionary(
    paths: list[Path], language: Language, scale: Scale | None, loose: bool, options: dict[str, Any]
) -> Lexicon:
    """Without a label, a rating is neutral near the middle of its scale."""
    read = read_dictionary(paths, language, scale=scale, **options)
    low, high = read.scale
    if scale is None and low >= 0:
        raise ConnoteError(
            f"{paths[0]} has no number below zero, so it is not clear which is neutral. Give the"
            " scale, such as --file-scale 1..9, or in Python `scale=(1, 9)`. If all its words are"
            f" positive, that is --file-scale=-{high:g}..{high:g}."
        )
    label_of = Polarity.of_sign if low + high == 0 else Polarity.of_rating
    labels = np.array([label or label_of(score) for label, score in read.answers.values()])
    scores = np.array([score for _, score in read.answers.values()], float)
    lexicon = Lexicon(Rows.of([*read.answers], Scores(scores, labels), Basis.LIST), read.language)
    loose = loose or read.loose
    if loose or any(word.endswith("*") for word in lexicon):
        lexicon = attrs.evolve(lexicon, refiners=(registry().get(REFINER, "stems")(loose=loose),))
    if read.categories:
        rules = registry().get(TEXT_RULES, "categories")
        texts = rules(categories=read.categories, exclusive=read.exclusive, loose=loose)
        lexicon = attrs.evolve(lexicon, texts=texts)
    return lexicon
