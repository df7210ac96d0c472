"""Experiments, and measuring lexicons and scored texts against people's labels.

report = read_experiment("scorers", only=["paradigm-*"]).run()
report["paradigm-spread"].measures.accuracy
"""

from connote.evaluation.comparisons import Agreement, Comparison
from connote.evaluation.experiment import Experiment
from connote.evaluation.experiment_file import experiments, read_experiment
from connote.evaluation.gold import Gold
from connote.evaluation.measures import Measures
from connote.evaluation.predictions import Predictions
from connote.evaluation.protocols import Draws, Fixed, KFold, Run
from connote.evaluation.report import Report
from connote.evaluation.result import Result
from connote.evaluation.variant import Annotated, Variant

__all__ = [
    "Agreement",
    "Annotated",
    "Comparison",
    "Draws",
    "Experiment",
    "Fixed",
    "Gold",
    "KFold",
    "Measures",
    "Predictions",
    "Report",
    "Result",
    "Run",
    "Variant",
    "experiments",
    "read_experiment",
]
