"""Checks for a plugin's own tests. Each raises an AssertionError that says what is wrong.

    def test_my_scorer():
        connote.testing.check_scorer(MyScorer())

Every component must be a frozen attrs class with a name and a docstring, give what its protocol
says, give the same twice, and leave its inputs as they were.
"""

from connote.testing.checks import (
    check_language,
    check_mapper,
    check_refiner,
    check_scorer,
    check_seeder,
    check_source,
    check_writer,
)
from connote.testing.samples import sample_graph, sample_lexicon, sample_network, sample_seeds

__all__ = [
    "check_language",
    "check_mapper",
    "check_refiner",
    "check_scorer",
    "check_seeder",
    "check_source",
    "check_writer",
    "sample_graph",
    "sample_lexicon",
    "sample_network",
    "sample_seeds",
]
