"""Measuring lexicon files, connote's or anyone's, against gold."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from connote.building import provenance
from connote.building.pipeline import Pipeline
from connote.building.recipe import file_seeder, read_recipe
from connote.data.reading import StrPath
from connote.errors import ConnoteError
from connote.evaluation.annotators import Lists, agreements, lists_of
from connote.evaluation.candidate import Candidate, read_candidate
from connote.evaluation.file_report import names_of, report_on
from connote.evaluation.gold import Gold, word_labels
from connote.evaluation.report import Report
from connote.framework import contracts
from connote.framework.components import SeedGenerator
from connote.framework.options import structure, walk
from connote.framework.registry import UNDETERMINED, language_of
from connote.model.graph import Edges, Graph, Nodes
from connote.model.language import Language
from connote.model.network_builder import NetworkBuilder
from connote.model.polarity import Polarity
from connote.model.seeds import Seed
from connote.tables.scales import Scale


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
    candidates = [read_candidate(path, asked, file_scale, **options) for path in files]
    stated = (it.language for it in candidates if it.language.code != UNDETERMINED)
    spoken = asked if language else next(stated, asked)
    table = (
        {"name": file_seeder(), "path": Path(gold)} if isinstance(gold, str | os.PathLike) else gold
    )
    source: SeedGenerator = structure(table, SeedGenerator, "gold", Path())
    labels, lists = _read_gold(source, spoken)
    whole = Gold.of(labels)
    left_out = {*map(spoken.fold, [*without, *(_seeds(candidates) if without_seeds else ())])}
    kept = whole.where([spoken.fold(word) not in left_out for word in whole.words])
    if not len(kept):
        raise ConnoteError(f"Of the gold's {len(whole):,} labelled words, none is left to judge.")

    names, graded = names_of(files), bool(np.any(kept.polarity == Polarity.NEUTRAL))
    assumed = (" ".join(it.assumptions(graded=graded)) for it in candidates)
    notes = [f"{name}: {text}" for name, text in zip(names, assumed, strict=True) if text]
    if left_out:
        notes.append(f"Left out as asked: {len(whole) - len(kept):,} of the gold's words.")
    if disputed := len({label.word for label in labels}) - len(whole):
        notes.append(f"Left out since their labels disagree: {disputed:,} of the gold's words.")
    predictions = [it.predictions(kept, spoken, graded=graded) for it in candidates]
    parts: dict[str, object] = {"files": files, "gold": source, "language": spoken}
    parts |= {"file_scale": file_scale, "left_out": len(whole) - len(kept)}
    report = report_on(
        dict(zip(names, predictions, strict=True)),
        ", ".join(path.name for path in walk(source, Path)) or source.name,
        parts,
        provenance.credits([files, source], spoken),
        by_sign=by_sign,
    )
    rows = [attrs.evolve(row, agreements=agreements(lists)) for row in report.rows]
    return attrs.evolve(report, rows=rows, notes=notes)


def _read_gold(gold: SeedGenerator, language: Language) -> tuple[list[Seed], Lists]:
    known = language.code != UNDETERMINED
    if getattr(gold, "reads_tables", False):  # it looks at no graph, so none is built
        nodes, network = Nodes.of_words(np.zeros(0, int)), NetworkBuilder("", language.code).build()
        graph = Graph(network, nodes, Edges.join([]))
    elif known:
        graph = Pipeline(read_recipe(language.code)).graph
    else:
        raise ConnoteError(f"The gold '{gold.name}' needs the files' language. Give --language.")
    stated = contracts.seed(gold, graph, language)
    labels = (
        word_labels(stated, language.code) if known else [it for it in stated if not it.concept]
    )
    if not labels:
        raise ConnoteError(f"The gold labels no word{f' of {language.name}' if known else ''}.")
    return labels, lists_of(gold, graph, language)


def _seeds(candidates: Sequence[Candidate]) -> list[str]:
    if all(it.seeds is None for it in candidates):
        raise ConnoteError("No file says which words were its seeds. List them with --without.")
    return [word for it in candidates for word in it.seeds or ()]
