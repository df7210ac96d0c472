"""Checks for a plugin's own tests. Each raises an AssertionError that says what is wrong.

    def test_my_scorer():
        connote.testing.check_scorer(MyScorer())

Every component must be a frozen attrs class with a name and a docstring, give what its protocol
says, give the same twice, and leave its inputs as they were.
"""

from connote.testing.checks import check_language as check_language
from connote.testing.checks import check_mapper as check_mapper
from connote.testing.checks import check_refiner as check_refiner
from connote.testing.checks import check_scorer as check_scorer
from connote.testing.checks import check_seeder as check_seeder
from connote.testing.checks import check_source as check_source
from connote.testing.checks import check_writer as check_writer
from connote.testing.samples import sample_graph as sample_graph
from connote.testing.samples import sample_lexicon as sample_lexicon
from connote.testing.samples import sample_network as sample_network
from connote.testing.samples import sample_seeds as sample_seeds
