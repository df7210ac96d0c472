"""`connote seeds`."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

import attrs

from connote import ConnoteError, Pipeline, Polarity, Seed
from connote.commands import (
    add_force,
    add_target,
    check_destinations,
    counted,
    inputs,
    output_file,
    pipeline_of,
)
from connote_seeders.seed_table import seed_table

NOT_FOUND = "not in the graph"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, help="a .tsv, or a .csv for a spreadsheet")
    add_force(parser)
    add_target(parser)


def run(arguments: Namespace) -> None:
    output: Path | None = None if arguments.output == Path("-") else arguments.output
    suffix = output.suffix.lower() if output else ""
    if suffix not in ("", ".tsv", ".txt", ".csv"):
        raise ConnoteError(f"Seeds aren't written as {suffix}. Name a .tsv or a .csv file.")
    pipeline = pipeline_of(arguments)
    check_destinations([output], inputs(arguments, pipeline.recipe), force=arguments.force)
    seeds = listed_seeds(pipeline)
    table = seed_table(seeds, spreadsheet=suffix == ".csv")
    if output:
        with output_file(output, force=arguments.force) as file:
            file.write(table.encode())
    else:
        sys.stdout.write(table)

    counts = Counter(seed.polarity for seed in seeds)
    lines = [counted(counts, Polarity) or "No seeds"]
    if missing := sum(seed.note.startswith(NOT_FOUND) for seed in seeds):
        lines[0] += f"; {missing:,} {NOT_FOUND}"
    if counts[Polarity.AMBIGUOUS]:
        lines.append("A build skips the ambiguous rows until you change their polarity")
    lines.append(f"Edit the table, then build with --seeds {output or 'FILE'}")
    print(*(f"{line}." for line in lines), sep="\n", file=sys.stderr)


def listed_seeds(pipeline: Pipeline) -> list[Seed]:
    """The seeds, the corrections and any dropped candidates. A note marks those with no node."""
    seeds, missing = pipeline.candidates()
    return [
        attrs.evolve(seed, note=f"{NOT_FOUND}; {seed.note}".removesuffix("; "))
        if seed in missing
        else seed
        for seed in seeds
    ]
