"""Measuring lexicon files, connote's or anyone's, against gold."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from connote.building import provenance
from connote.building.foreign_lexicon import read_dictionary
from connote.building.lexicon_file import read_lexicon_file
from connote.building.pipeline import Pipeline
from connote.building.recipe import file_seeder, read_recipe
from connote.data.contents import StrPath
from connote.errors import ConnoteError
from connote.evaluation.comparison import agreements
from connote.evaluation.file_report import names_of, report_on
from connote.evaluation.gold import read_gold, undisputed
from connote.evaluation.predictions import Predictions
from connote.evaluation.report import Report
from connote.framework.components import SeedGenerator
from connote.framework.optional import ReadsTables
from connote.framework.options import structure, walk
from connote.framework.registry import UNDETERMINED, language_of
from connote.model.graph import Edges, Graph, Nodes
from connote.model.language import Language
from connote.model.network_builder import NetworkBuilder
from connote.model.polarity import POLAR, Basis, Polarity
from connote.model.seeds import Seed
from connote.tables import Dictionary
from connote.tables.scales import UNIT, Scale


def evaluate_lexicons(
    paths: Sequence[StrPath],
    gold: StrPath | Mapping[str, Any] | SeedGenerator,
    *,
    language: str | None = None,
    file_scale: Scale | None = None,
    without: Iterable[str] = (),
    without_seeds: bool = False,
    by_sign: bool = False,
    **options: Any,
) -> Report:
    """Measure each file over all the gold's words, and test the others against the first.

    `gold` is a path, a seeder, or a seeder's table as in a recipe. `language` is for files that
    don't state theirs, and `file_scale` for their scores. The words of `without` are left out and,
    with `without_seeds`, any that a file marks as a seed or correction. `options` are the
    `TableOptions` of the files.
    """
    files = [Path(path) for path in paths]
    asked = language_of(language or UNDETERMINED)
    lexicons, seeds = {}, []
    for name, path in zip(names_of(files), files, strict=True):
        lexicons[name], given = _read(path, asked, file_scale, options)
        seeds.append(given)
    if without_seeds and all(it is None for it in seeds):
        raise ConnoteError("No file says which words were its seeds. List them with --without.")
    stated = (it.language for it in lexicons.values() if it.language.code != UNDETERMINED)
    spoken = asked if language else next(stated, asked)
    if isinstance(gold, str | os.PathLike):
        gold = {"name": file_seeder(), "path": Path(gold)}
    source: SeedGenerator = structure(gold, SeedGenerator, "gold", Path())
    labels, lists = read_gold(source, _graph_for(source, spoken), spoken)
    whole = undisputed(labels)
    seeded = [word for it in seeds for word in it or ()] if without_seeds else []
    left_out = {*map(spoken.fold, [*without, *seeded])}
    kept = [it for it in whole if spoken.fold(it.word) not in left_out]
    if not kept:
        raise ConnoteError(f"Of the gold's {len(whole):,} labelled words, none is left to judge.")

    graded = any(it.polarity == Polarity.NEUTRAL for it in kept)
    assumed = {name: " ".join(_assumptions(it, graded)) for name, it in lexicons.items()}
    notes = [f"{name}: {text}" for name, text in assumed.items() if text]
    if left_out:
        notes.append(f"Left out as asked: {len(whole) - len(kept):,} of the gold's words.")
    if disputed := len({label.word for label in labels}) - len(whole):
        notes.append(f"Left out since their labels disagree: {disputed:,} of the gold's words.")
    said = {name: _predictions(it, kept, spoken, graded) for name, it in lexicons.items()}
    parts: dict[str, object] = {"files": files, "gold": source, "language": spoken}
    parts |= {"file_scale": file_scale, "left_out": len(whole) - len(kept), "by_sign": by_sign}
    title = ", ".join(path.name for path in walk(source, Path)) or source.name
    credits = provenance.credits([files, source], spoken)
    return report_on(said, title, parts, credits, notes, "words", agreements(lists))


def _read(
    path: Path, language: Language, scale: Scale | None, options: dict[str, Any]
) -> tuple[Dictionary, list[str] | None]:
    """Any list of words or, with the words that it was given, connote's own file."""
    try:
        file = read_lexicon_file(path, **options)
    except ConnoteError:  # A list with a row for each sense, or on another scale, is still a list.
        file = None
    if file is None:
        return read_dictionary([path], language, scale=scale, **options), None
    rows, language = file.rows, language_of(file.language) if file.language else language
    answers = zip(rows.scores.polarity.tolist(), rows.scores.score.tolist(), strict=True)
    given = rows.take(np.isin(rows.basis, (Basis.SEED, Basis.CORRECTION))).words
    return Dictionary(dict(zip(rows.words, answers, strict=True)), language, UNIT), given


def _graph_for(gold: SeedGenerator, language: Language) -> Graph:
    if isinstance(gold, ReadsTables):  # it looks at no graph, so none is built
        nodes, network = Nodes.of_words(np.zeros(0, int)), NetworkBuilder("", language.code).build()
        return Graph(network, nodes, Edges.join([]))
    if language.code == UNDETERMINED:
        raise ConnoteError(f"The gold '{gold.name}' needs the files' language. Give --language.")
    return Pipeline(read_recipe(language.code)).graph


def _assumptions(lexicon: Dictionary, graded: bool) -> Iterator[str]:
    """What was taken for granted in reading a file."""
    low, high = lexicon.scale
    if lexicon.scale != UNIT:
        yield f"Its scores are read on the scale {low:g}..{high:g}."
    if graded and not all(label for label, _ in lexicon.answers.values()):
        middle, reach = (low + high) / 2, POLAR * (high - low) / 2
        yield f"Scores between {middle - reach:g} and {middle + reach:g} count as neutral."


def _predictions(
    lexicon: Dictionary, gold: list[Seed], language: Language, graded: bool
) -> Predictions:
    """A file's answers for the gold's words, as they are spelled or in another case.

    A score without a label has that of its sign or, if the gold is `graded`, is neutral near zero.
    """
    answers, words, absent = lexicon.answers, list(lexicon.answers), (Polarity.UNKNOWN, math.nan)
    folded = {key: answers[words[i]] for key, i in language.fold_all(words).items()}
    found = [answers.get(it.word) or folded.get(language.fold(it.word), absent) for it in gold]
    label_of = Polarity.of_rating if graded else Polarity.of_sign
    labels = [label or label_of(score) for label, score in found]
    return Predictions.of(gold, labels, [score for _, score in found])
