"""A build on its way to a file: the rows that are asked for, in a format, with a manifest."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TextIO

import attrs
import numpy as np

from connote.building import saving
from connote.building.lexicon import Lexicon
from connote.building.pipeline import Pipeline
from connote.data.contents import StrPath
from connote.data.outputs import check_content, check_destinations, output_file, running
from connote.errors import ConnoteError
from connote.exporting import manifest
from connote.exporting.output import By, Output
from connote.exporting.uses import rows_by
from connote.framework.components import name_of
from connote.framework.writer_contract import Writer, traits_of
from connote.framework.writers import writer_for
from connote.model.network import SAME_CONCEPT
from connote.model.polarity import Basis
from connote.model.rows import Rows
from connote.tables import TableOptions, read_words

_log = logging.getLogger(__name__)


@attrs.frozen(slots=False, eq=False)
class Export:
    """What `connote build` writes.

    pipeline = Pipeline(read_recipe("tr"))
    Export(pipeline, Output(format="vader", min_confidence=0.8)).save("tr.txt", "tr.toml")
    """

    pipeline: Pipeline | Lexicon
    """A saved or adapted lexicon has no graph, so it goes by word and without a manifest."""
    output: Output = attrs.field(factory=Output)

    @cached_property
    def lexicon(self) -> Lexicon:
        """The lexicon of the output's words, or of all."""
        path, column, source = self.output.words, self.output.column, self.pipeline
        if path is None:
            if column is not None:
                raise ConnoteError("--column chooses a column of --words. Give that file too.")
            return source if isinstance(source, Lexicon) else source.lexicon
        language = source.language if isinstance(source, Lexicon) else source.recipe.language
        options = attrs.asdict(self.output.words_table or TableOptions())
        words = read_words(path, column=column, language=language, **options)
        if not words:
            raise ConnoteError(f"{path} has no words. Put one on each line.")
        if repeats := len(words) - len(set(words)):
            _log.warning("%s has %d repeated entries; each word gets one row.", path, repeats)
        if isinstance(source, Pipeline):
            return source.lexicon_of(words)
        rows = source.lookup_all(dict.fromkeys(words))
        return attrs.evolve(source, rows=rows, refiners=(), memory={}, key="")

    @running("build")
    def save(
        self,
        file: StrPath | TextIO,
        manifest_path: StrPath | None = None,
        *,
        force: bool = False,
        other_inputs: Iterable[StrPath] = (),
    ) -> None:
        """Write to a path or an open file, and perhaps a manifest from which to build it again.

        Without `force` it replaces no input, such as `other_inputs`, and only files that a build
        wrote and nobody has changed.
        """
        destination = Path(file) if isinstance(file, str | os.PathLike) else file
        path = destination if isinstance(destination, Path) else None
        record = None if manifest_path is None else Path(manifest_path)
        source, writer = self.pipeline, writer_for(path, self.output.format)
        output = attrs.evolve(self.output, format=writer.name)
        by = self._by(writer)
        recipe = source.recipe if isinstance(source, Pipeline) else None
        if recipe and recipe.dimensions and (by != "word" or traits_of(writer).polar_only):
            raise ConnoteError("Dimensions need a row for each word, in a table such as .tsv.")
        language = source.language if isinstance(source, Lexicon) else source.recipe.language
        inputs = [*other_inputs, *saving.inputs_of((recipe, output), language)]
        check_destinations([path, record], inputs, force=force)
        if record:
            manifest.check_recordable(self._built("A manifest").recipe, output)

        rows = self.lexicon.rows
        if by != "word":
            rows = rows_by(by, self.lexicon, self._built(f"A row for each {by}"))
        rows = self._confident(rows, writer)
        if traits_of(writer).by_concept:
            rows = attrs.evolve(rows, keys=rows.keys | {"same_concepts": self._same_concepts(rows)})
        # Words that were left out as doubtful mustn't come back as guesses.
        refiners = self.lexicon.refiners if output.min_confidence is None else ()
        kept = attrs.evolve(self.lexicon.settings, refiners=tuple(refiners))
        settings = kept if by == "word" else None
        recorded = b""
        if record and recipe and self.lexicon.provenance:
            recorded = manifest.compose(recipe, output, self.lexicon.provenance, record).encode()
            if not force:
                check_content(record, recorded)
        saving.write(
            rows,
            language,
            destination,
            writer,
            details=output.details,
            settings=settings,
            force=force,
        )
        if record and recorded:
            with output_file(record, force=force) as stream:
                stream.write(recorded)

    def _built(self, wanted: str) -> Pipeline:
        if isinstance(self.pipeline, Lexicon):
            raise ConnoteError(f"{wanted} needs a language or a recipe, and not a saved lexicon.")
        return self.pipeline

    def _by(self, writer: Writer) -> By:
        needed: By | None = "sense" if traits_of(writer).by_concept else None
        needed = "word" if traits_of(writer).polar_only else needed
        if needed and self.output.by not in (None, needed):
            raise ConnoteError(
                f"{writer.name} goes by {needed}, and can't have a row for each {self.output.by}. "
                f"Give --by {needed}, or another format."
            )
        return self.output.by or needed or "word"

    def _confident(self, rows: Rows, writer: Writer) -> Rows:
        least, confidence = self.output.min_confidence, rows.scores.confidence
        if least is None:
            return rows
        if len(scored := confidence[rows.basis == Basis.GRAPH]) and np.isnan(scored).all():
            source = self.pipeline
            scorer = f" '{name_of(source.recipe.scorer)}'" if isinstance(source, Pipeline) else ""
            raise ConnoteError(
                f"The scorer{scorer} gives no confidence. Leave out --min-confidence."
            )
        sure = np.flatnonzero(confidence >= least)
        if not len(sure):
            _log.warning(f"No row has a confidence of {least:g} or more.")
        kept = rows.take(sure)
        if traits_of(writer).polar_only:  # or `Turkey` would stand in for doubtful `turkey`
            return Rows.unknown(rows.words).answer(sure, kept.scores, kept.basis)
        return kept

    def _same_concepts(self, rows: Rows) -> list[str]:
        """For each row, the id of its concept and those in other wordnets, with tabs between."""
        network, others = self._built("This format").graph.network, defaultdict(list)
        ids, links = network.concepts.id, network.relations
        same = links.named(SAME_CONCEPT)
        stated = links.from_concept[same], links.to_concept[same]  # perhaps to an id without words
        for one, other in np.hstack((network.same_concepts, stated)).T.tolist():
            others[ids[one]].append(ids[other])
            others[ids[other]].append(ids[one])
        return ["\t".join([concept, *others[concept]]) for concept in rows.keys["concept"]]
