"""The component, which gives a lexicon's words their ratings."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import attrs
import numpy as np

from connote import (
    Basis,
    ConnoteError,
    Dimension,
    Flags,
    Floats,
    Language,
    Lexicon,
    Pipeline,
    Rows,
)
from connote_seeders.dimensions.corrections import Corrections, with_columns
from connote_seeders.dimensions.reasons import reasons
from connote_seeders.dimensions.spreading import spread
from connote_seeders.dimensions.table import TAKEN, RatedTable

EASING = 0.8
"""An emotion's rating is taken to this power: people rate faintly where the model saw nothing."""


@attrs.frozen
class GraphRater:
    """Spreads each dimension's seeds over the graph, and mixes in what polarity says of a word."""

    name: ClassVar[str] = "graph"

    def dimensions_in(self, asked: Path | Dimension, language: Language) -> list[Dimension]:
        if isinstance(asked, Path):
            table = RatedTable(asked, language)
            found = [table.dimension(name, asked) for name in table.columns]
        else:
            found = [asked]
        if not found:
            raise ConnoteError(
                f"{asked} has no column of ratings. Head one column 'word' and another with your"
                " dimension's name, and give each word a number there, such as 1 or -1."
            )
        for name in (dimension.name for dimension in found):
            if name in TAKEN or name != "_".join(name.lower().split()) or not name:
                raise ConnoteError(
                    f"A dimension can't be named '{name}'. Choose a name in lower case and without"
                    " spaces that none of connote's own columns has."
                )
        return found

    def rate(self, lexicon: Lexicon, pipeline: Pipeline) -> Rows:
        graph, rows = pipeline.graph, lexicon.rows
        words = graph.words_in(lexicon.language.code)
        row_of_word = np.full(len(graph.network.words.spelling) + 1, -1)
        row_of_word[words] = lexicon.find(graph.network.spellings(words.tolist()))
        nodes = np.flatnonzero(row_of_word[graph.nodes.word] >= 0)
        row = row_of_word[graph.nodes.word[nodes]]
        columns: dict[str, Floats] = {}
        for name, values in spread(lexicon.dimensions, pipeline, nodes).items():
            total = np.bincount(row, np.nan_to_num(values), len(rows))
            with np.errstate(invalid="ignore"):
                columns[name] = total / np.bincount(row, ~np.isnan(values), len(rows))
        for dimension in lexicon.dimensions:
            name, *voices = dimension.columns
            columns[name] = _with_polarity(columns[name], rows, dimension)
            if voices:
                places = lexicon.find(dimension.voiced_by(lexicon.language.code))
                voicing = np.nan_to_num(columns[voices[0]])
                voicing[places[places >= 0]] = 1
                columns[voices[0]] = np.where(_is_ruled_out(rows), 0, voicing)
        names = [name for dimension in lexicon.dimensions for name in dimension.columns]
        return with_columns(rows, {name: columns[name] for name in names})

    def answer(self, rows: Rows, lexicon: Lexicon) -> Rows:
        own, lemma = (
            lexicon.find(rows.words),
            np.array([lexicon.places.get(via, -1) for via in rows.via], int),
        )
        # A rule's `via` is its name, which may be spelled like a word.
        lemma[(rows.basis == Basis.RULE) & (lexicon.rows.basis[lemma] != Basis.RULE)] = -1
        place, columns = np.where(own >= 0, own, lemma), {}
        for dimension in lexicon.dimensions:
            factor = np.where(rows.negated & (own < 0), dimension.factor(dimension.negation), 1)
            for name in dimension.columns:
                inherited = (lexicon.rows.scores.details[name][place] * factor).clip(
                    dimension.lowest
                )
                guessed: Floats = np.full(len(rows), np.nan)
                if name == dimension.name:
                    guessed = _with_polarity(guessed, rows, dimension)
                columns[name] = np.where(place >= 0, inherited, guessed)
        return with_columns(rows, columns)

    def corrections(
        self, path: Path, dimensions: Sequence[Dimension], language: Language, **options: Any
    ) -> Corrections:
        return Corrections(RatedTable(path, language, **options), dimensions, options)

    def justify(self, word: str, pipeline: Pipeline, shown: int) -> Mapping[str, Sequence[str]]:
        return dict(reasons(word, one, pipeline, shown) for one in pipeline.dimensions)


def _with_polarity(ratings: Floats, rows: Rows, dimension: Dimension) -> Floats:
    """What a word's polarity leads one to expect is mixed in, and stands in for no rating."""
    if dimension.voices:
        ratings = np.where(_is_ruled_out(rows), 0, np.sign(ratings) * np.abs(ratings) ** EASING)
    if not dimension.by_polarity:
        return ratings
    expected = np.interp(rows.scores.score, (-1, 0, 1), dimension.by_polarity)
    mixed = ratings + dimension.polarity_share * np.nan_to_num(expected - ratings)
    return np.where(np.isnan(ratings), expected, mixed)


def _is_ruled_out(rows: Rows) -> Flags:
    """Names, words for who people are, and grammar."""
    ruled_out: Flags = (rows.basis == Basis.RULE) & (rows.scores.score == 0)
    return ruled_out
