"""The built-in scorers, the experiments that compare them, and `connote experiment`."""

from collections.abc import Iterable
from pathlib import Path

from connote import Command, Scorer, hookimpl


@hookimpl
def connote_scorers() -> Iterable[type[Scorer]]:
    from connote_scorers.baselines import label_propagation, sentprop, so_pmi, spin
    from connote_scorers.spread import Spread
    from connote_scorers.ternary.propagation import Ternary
    from connote_scorers.walks import commute_time, hitting_time

    yield from (Spread, commute_time.CommuteTime, hitting_time.HittingTime, Ternary)
    yield from (label_propagation.LabelPropagation, sentprop.SentProp, spin.Spin, so_pmi.SoPmi)


@hookimpl
def connote_experiments() -> Iterable[Path]:
    return sorted(Path(__file__).with_name("experiments").glob("*.toml"))


@hookimpl
def connote_commands() -> Iterable[Command]:
    summary = "Compare methods by a protocol, or list the experiments."
    yield Command("experiment", summary, "connote_scorers.command")
