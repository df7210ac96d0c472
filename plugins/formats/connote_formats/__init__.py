"""The built-in file formats."""

from collections.abc import Iterable

from connote import Writer, hookimpl


@hookimpl
def connote_writers() -> Iterable[type[Writer]]:
    from connote_formats.exports import afinn, quanteda, sentiwordnet, vader
    from connote_formats.tables import csv, jsonl, parquet, tsv, xlsx

    yield from (tsv.Tsv, csv.Csv, xlsx.Xlsx, jsonl.Jsonl, parquet.Parquet)
    yield from (vader.Vader, afinn.Afinn, sentiwordnet.SentiWordNet, quanteda.Quanteda)
