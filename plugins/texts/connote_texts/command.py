"""`connote apply`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.table import Table

from connote import Basis, ConnoteError, Lexicon, Polarity, build, commands, language_of, load
from connote.commands import console, counted, inputs, printable
from connote.texts import UNITS, LanguageColumn, Tally, apply_to_file, by_language, cores
from connote_texts.dictionaries.coverage import notes
from connote_texts.rules import Rules

_SHOWN, _LARGE = 10, 100_000
_MOST_JOBS = 4
"""By default. More would wait for the process that reads and writes the file."""


def add_arguments(parser: ArgumentParser) -> None:
    commands.add_target(parser, saved=True)
    add, jobs = parser.add_argument, min(cores(), _MOST_JOBS)
    add(
        "texts",
        metavar="TEXTS",
        help="csv, tsv, xlsx, Parquet, JSON, text, a folder, or - for a pipe",
    )
    add(
        "--text",
        metavar="COLUMN",
        action="append",
        help="the column of the texts, unless it is named text; several are joined",
    )
    add("--language-column", metavar="COLUMN", help="each row's language; TARGET if it is blank")
    add("-o", "--output", metavar="FILE", type=Path, help="a .csv, .tsv, .jsonl, .xlsx or .parquet")
    add("--jobs", metavar="N", type=int, default=jobs, help="how many cores share a large file")
    add("--by", choices=UNITS, default="text", help="what a row of the output stands for")
    add("--about", metavar="TOPICS", help="a row for each topic mentioned: food,price or a file")
    add("--about-column", metavar="COLUMN", help="the tone towards the thing that each row names")
    commands.add_force(parser)


def run(arguments: Namespace) -> None:
    target, further = arguments.target, list[str]()
    if not Path(target).exists():
        arguments.target, *further = [name.strip() for name in target.split(",")]
    if further and arguments.language_column:
        raise ConnoteError("Give several languages or --language-column, and not both.")
    if arguments.by == "word" and arguments.encoder is not None:
        raise ConnoteError("An encoder scores no single words. Leave it out, or use --by sentence.")
    lexicon, recipe = commands.saved_lexicon(arguments), None
    if lexicon is None:
        pipeline = commands.pipeline_of(arguments)
        rules, texts = pipeline.recipe.texts, Path(arguments.texts)
        if isinstance(rules, Rules) and texts.is_file() and texts.stat().st_size > _LARGE:
            rules.prepare()
        lexicon, recipe = pipeline.lexicon, pipeline.recipe
    used = [lexicon]

    def lexicon_of(name: str) -> Lexicon:
        is_saved, rated = name in further and commands.is_lexicon_file(name), used[0].dimensions
        asked = (recipe.dimensions or ()) if recipe else rated
        other = load(name) if is_saved else build(name, dimensions=asked)
        used.append(commands.with_encoder(other, arguments))
        if [one.name for one in used[-1].dimensions] != [one.name for one in rated]:
            raise ConnoteError(f"{name} has other dimensions than {arguments.target}.")
        if (used[-1].texts.name == "encoder") != (used[0].texts.name == "encoder"):
            raise ConnoteError(f"Only one of {name} and {target} has an encoder. Give --encoder.")
        return used[-1]

    stated = arguments.language_column
    by = lexicon.unit(arguments.by, arguments.about, arguments.about_column)
    if further:
        by = by_language([lexicon_of(name) for name in further], by)
    tally = apply_to_file(
        lexicon,
        arguments.texts,
        arguments.output,
        column=arguments.text,
        language_column=LanguageColumn(stated, lexicon_of) if stated else None,
        by=by,
        about_column=arguments.about_column,
        force=arguments.force,
        jobs=arguments.jobs,
        other_inputs=[*inputs(arguments, recipe), *filter(None, [arguments.about, *further])],
        **commands.table_options(arguments, "texts"),
    )
    console(stderr=True).print(_summary(tally, used))
    for note in notes(lexicon, tally):
        console(stderr=True).print(printable(note), soft_wrap=True)
    for provenance in filter(None, (it.provenance for it in used)):
        console(stderr=True).print(printable(provenance.signature), soft_wrap=True)


def _summary(tally: Tally, lexicons: list[Lexicon]) -> Table:
    languages = [lexicon.language for lexicon in lexicons]
    table = Table.grid(padding=(0, 2))
    table.add_row("Texts", counted(tally.polarities, Polarity) or "none")
    if len(languages) > 1:
        table.add_row("Lexicons", ", ".join(it.name for it in languages))
    if tally.unscored:
        commonest = tally.unscored.most_common(_SHOWN)
        named = ", ".join(f"{printable(name[:40])} ×{rows:,}" for name, rows in commonest)
        table.add_row("No lexicon", f"{tally.unscored.total():,} left unknown: {named}")
    if foreign := tally.foreign.most_common(_SHOWN):
        named = ", ".join(f"{language_of(code).name} ×{rows:,}" for code, rows in foreign)
        codes = [language.code for language in languages] + [code for code, _ in foreign[:3]]
        table.add_row("Other languages", f"{tally.foreign.total():,} left unknown: {named}")
        table.add_row("", f"To score them: `connote apply {','.join(dict.fromkeys(codes))} TEXTS`.")
    if tokens := tally.tokens:
        percent = round(100 * tally.guessed / tokens)
        guessed = f", and {percent}% more guessed" if percent else ""
        table.add_row("Covered", f"{tally.known / tokens:.0%} of {tokens:,} tokens{guessed}")
    influences = tally.influences()
    for heading, sign in (("Raised most", 1), ("Lowered most", -1)):
        if words := [it for it in influences if it.total * sign > 0][:_SHOWN]:
            table.add_row(heading, ", ".join(f"{printable(it.word)} ×{it.uses:,}" for it in words))
    if influences and Basis.LIST not in lexicons[0].rows.basis:  # `review` takes no list
        table.add_row("", "Is one of these a topic, and no opinion? See `connote review --texts`.")
    for name in (it.name for it in languages if not it.negators and not it.trailing_negators):
        table.add_row("Note", f"{name} has no list of negators, so negation is missed.")
    return table
