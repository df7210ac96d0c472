"""The built-in scorers, and the experiments that compare them."""

from collections.abc import Iterable
from pathlib import Path

from connote import Scorer, hookimpl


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
