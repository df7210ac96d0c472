"""The built-in refiners, which answer words that the graph lacks, or overrule it."""

from collections.abc import Iterable

from connote import Refiner, hookimpl


@hookimpl
def connote_refiners() -> Iterable[type[Refiner]]:
    from connote_refiners import compounds, function_words, identity, lemma, spelling

    yield from (identity.Identity, function_words.FunctionWords)
    yield from (lemma.Lemma, compounds.Compounds, spelling.Spelling)
