"""`connote evaluate`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from connote import ConnoteError, SeedGenerator, commands, installed, language_of
from connote.commands import add_scale, table_options
from connote.evaluation import Report, evaluate_lexicons, evaluate_texts
from connote.tables import glance, read_words
from connote_findings.agreement import compare_dimensions

_FOR_LEXICONS = ("file_scale", "without", "without_seeds")
_FOR_GOLD_FILES = ("word_column", "label_column")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="lexicons, or texts that `connote apply` scored")
    add("--gold", required=True, help="a file, a seeder's name, or the texts' column of labels")
    add_scale(parser, "--scale", "that of the gold's ratings: 1..9")
    add("--language", metavar="NAME", help="for files that don't state theirs")
    add("--by-sign", action="store_true", help="judge the score's sign, on polar gold only")
    add("--score-column", metavar="NAME", help="another tool's scores, in a file of texts")
    add("--dimensions", metavar="NAMES", help="judge these in place of polarity: arousal,emotions")
    add = parser.add_argument_group("for lexicons").add_argument
    add("--word-column", metavar="NAME", help="the gold's words, where they are in doubt")
    add("--label-column", metavar="NAME", help="the gold's labels or ratings")
    add("--set", metavar="KEY=VALUE", action="append", help="a seeder's option: gold.entries=all")
    add_scale(parser, "--file-scale", "that of the lexicons' scores")
    add("--without-seeds", action="store_true", help="leave out the files' seeds and corrections")
    add("--without", metavar="FILE", help="leave out these words")
    commands.add_table_options(parser)
    commands.add_report_options(parser)


def run(arguments: Namespace) -> None:
    gold = arguments.gold
    inputs = filter(None, [*arguments.files, gold, arguments.without])
    commands.check_report_options(arguments, inputs)
    if arguments.dimensions:
        _of_dimensions(arguments)
        return
    if Path(gold).is_file():
        _refuse(arguments, "a file", "set")
        options = {option: getattr(arguments, option) for option in ("scale", *_FOR_GOLD_FILES)}
        options |= table_options(arguments, "gold")
        report = _of_lexicons(arguments, {"name": commands.file_seeder(), "path": gold, **options})
    elif arguments.files == ["-"] or _has_column(arguments):
        report = _of_texts(arguments)
    elif gold in (seeder.name for seeder in installed(SeedGenerator)):
        _refuse(arguments, "a seeder", "scale", *_FOR_GOLD_FILES)
        settings = map(commands.parse_setting, arguments.set or ())
        options = {key.rpartition(".")[2]: value for key, value in settings}
        report = _of_lexicons(arguments, {"name": gold, **options})
    elif Path(gold).suffix or Path(gold).parent.name:
        raise ConnoteError(f"There is no file {gold}.")
    else:
        report = _of_texts(arguments)  # whose error lists the columns
    commands.show_evaluation(report, arguments, details=True)


def _of_dimensions(arguments: Namespace) -> None:
    for_polarity = "set", "scale", "by_sign", "score_column", "save"
    _refuse(arguments, "for --dimensions", *for_polarity, *_FOR_LEXICONS, *_FOR_GOLD_FILES)
    comparison = compare_dimensions(
        [Path(file) for file in arguments.files],
        arguments.gold,
        arguments.dimensions.split(","),
        language_of(arguments.language or "und"),
        **table_options(arguments, "gold" if Path(arguments.gold).is_file() else "files"),
    )
    commands.show_report(comparison, comparison.sections(), arguments)


def _of_lexicons(arguments: Namespace, gold: dict[str, Any]) -> Report:
    _refuse(arguments, "a file or a seeder", "score_column")
    language, without = language_of(arguments.language or "und"), arguments.without
    reading = table_options(arguments, "without")
    return evaluate_lexicons(
        arguments.files,
        gold,
        language=arguments.language,
        file_scale=arguments.file_scale,
        without=read_words(without, language=language, **reading) if without else (),
        without_seeds=arguments.without_seeds,
        by_sign=arguments.by_sign,
        **table_options(arguments, "files"),
    )


def _of_texts(arguments: Namespace) -> Report:
    report = evaluate_texts(
        arguments.files,
        arguments.gold,
        language=arguments.language,
        scale=arguments.scale,
        score_column=arguments.score_column,
        by_sign=arguments.by_sign,
        **table_options(arguments, "files"),
    )
    _refuse(arguments, "a column", "set", *_FOR_LEXICONS, *_FOR_GOLD_FILES)
    return report


def _has_column(arguments: Namespace) -> bool:
    try:
        options = table_options(arguments, "files")
        with glance(Path(arguments.files[0]), arguments.gold, **options) as table:
            return arguments.gold in table.columns
    except ConnoteError:  # a lexicon needn't be a table with a header
        return False


def _refuse(arguments: Namespace, gold: str, *options: str) -> None:
    for option in options:
        if getattr(arguments, option):
            raise ConnoteError(f"--{option.replace('_', '-')} doesn't go with gold that is {gold}.")
