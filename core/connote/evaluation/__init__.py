"""Experiments, and measuring lexicons and scored texts against people's labels.

report = read_experiment("scorers", only=["paradigm-*"]).run()
report["paradigm-spread"].measures.accuracy
evaluate_lexicons(["es.tsv"], "ratings.csv")["es.tsv"].measures.spearman
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
