"""Experiments, and measuring lexicons and scored texts against people's labels.

report = read_experiment("scorers", only=["paradigm-*"]).run()
report["paradigm-spread"].measures.accuracy
evaluate_lexicons(["es.tsv"], "ratings.csv")["es.tsv"].measures.spearman
"""

from connote.evaluation.annotators import Agreement
from connote.evaluation.comparison import Comparison
from connote.evaluation.experiment import Experiment
from connote.evaluation.experiment_file import experiments, read_experiment
from connote.evaluation.gold import Gold
from connote.evaluation.lexicon_files import evaluate_lexicons
from connote.evaluation.measures import Measures
from connote.evaluation.predictions import Predictions
from connote.evaluation.protocols import Draws, Fixed, KFold, Run
from connote.evaluation.report import Report
from connote.evaluation.result import Result
from connote.evaluation.scored_texts import evaluate_texts
from connote.evaluation.variant import Variant

__all__ = [
    "Agreement",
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
    "evaluate_lexicons",
    "evaluate_texts",
    "experiments",
    "read_experiment",
]
