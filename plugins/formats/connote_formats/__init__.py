"""The built-in file formats."""

from collections.abc import Iterable

from connote import Command, Writer, hookimpl


@hookimpl
def connote_writers() -> Iterable[type[Writer]]:
    from connote_formats.exports import afinn, quanteda, sentiwordnet, vader
    from connote_formats.tables import csv, jsonl, parquet, tsv, xlsx

    yield from (tsv.Tsv, csv.Csv, xlsx.Xlsx, jsonl.Jsonl, parquet.Parquet)
    yield from (vader.Vader, afinn.Afinn, sentiwordnet.SentiWordNet, quanteda.Quanteda)


@hookimpl
def connote_commands() -> Iterable[Command]:
    summary = "Print a lexicon's sources, licences and making, to publish with it."
    yield Command("card", summary, "connote_formats.exports.card")
