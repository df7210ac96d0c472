"""The built-in scorers, refiners and rules for texts, and the experiments that compare them."""

from collections.abc import Iterable
from pathlib import Path

from connote import Command, Refiner, Scorer, TextRules, hookimpl


@hookimpl
def connote_scorers() -> Iterable[type[Scorer]]:
    from connote_scorers import commute_time, hitting_time, spread, ternary
    from connote_scorers.baselines import label_propagation, sentprop, so_pmi, spin

    yield from (spread.Spread, commute_time.CommuteTime, hitting_time.HittingTime, ternary.Ternary)
    yield from (label_propagation.LabelPropagation, sentprop.SentProp, spin.Spin, so_pmi.SoPmi)


@hookimpl
def connote_refiners() -> Iterable[type[Refiner]]:
    from connote_scorers.refiners import compounds, function_words, identity, lemma, spelling

    yield from (identity.Identity, function_words.FunctionWords)
    yield from (lemma.Lemma, compounds.Compounds, spelling.Spelling)


@hookimpl
def connote_text_rules() -> Iterable[type[TextRules]]:
    from connote_scorers.texts.rules import Rules

    return [Rules]


@hookimpl
def connote_experiments() -> Iterable[Path]:
    return sorted(Path(__file__).with_name("experiments").glob("*.toml"))


@hookimpl
def connote_commands() -> Iterable[Command]:
    summary = "Fit a lexicon to your texts, and to their labels if any have one."
    return [Command("adapt", summary, "connote_scorers.adapting.command")]
