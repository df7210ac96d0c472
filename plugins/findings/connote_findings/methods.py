"""A methods paragraph for a paper, and the works that it cites."""

import logging
from collections.abc import Iterator

from connote import Lexicon, __version__
from connote_findings.figures import Figures

_WILSON = (
    "Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference."
    " Journal of the American Statistical Association 22, 209–212."
)
_WELCH = (
    "Welch, B. L. (1947). The generalization of 'Student's' problem when several different"
    " population variances are involved. Biometrika 34, 28–35."
)
_MANY_TESTS = (
    "Benjamini, Y. and Hochberg, Y. (1995). Controlling the false discovery rate. Journal of the"
    " Royal Statistical Society B 57, 289–300."
)
_DOUBLE_SAMPLING = (
    "Tenenbein, A. (1972). A double sampling scheme for estimating from misclassified multinomial"
    " data with applications to sampling inspection. Technometrics 14, 187–202."
)

_log = logging.getLogger("connote.findings")


def methods(figures: Figures, lexicon: Lexicon | None) -> tuple[str, Figures]:
    """The signature, and the report's `lexicon`, `sources`, `methods` and `citations`."""
    signature, name, sources, cited = f"report by connote:{__version__}", None, [], []
    scorer = "connote and a polarity lexicon"
    if lexicon is not None and _gives_the_scores(lexicon, figures["examples"]):
        name = f"a polarity lexicon of {len(lexicon):,} {lexicon.language.name} words and phrases"
        if lexicon.provenance:
            signature, credits = lexicon.provenance.signature, lexicon.provenance.credits
            sources, cited = ([it[key] for it in credits] for key in ("name", "citation"))
            name += f", built from {'; '.join(sources)}" * bool(sources)
        scorer = f"connote {__version__} and {name}"
    said = [
        (f"We scored {figures['all']['texts']:,} texts with {scorer}.", ""),
        *_analysis(figures),
    ]
    citations = sorted({*cited, *(work for _, work in said)} - {""})
    paragraph = " ".join(sentence for sentence, _ in said)
    return signature, {
        "lexicon": name,
        "sources": sources,
        "methods": paragraph,
        "citations": citations,
    }


def _analysis(figures: Figures) -> Iterator[tuple[str, str]]:
    """A sentence on each thing that was done, with any work that it cites."""
    whole, periods = figures["all"], figures["periods"]
    parts = [whole, *figures["groups"], *periods]
    yield (
        "A text's score, from -1 to 1, comes from the weights of its words. Means are over the"
        f" {whole['scored']:,} texts of which enough was known for a score, with Student's 95%"
        " intervals. Shares are of all texts, with Wilson's (1927) 95% intervals. These intervals"
        " treat the texts as independent, and do not cover the lexicon's errors.",
        _WILSON,
    )
    if periods and (undated := whole["texts"] - sum(it["texts"] for it in periods)):
        yield f"Texts with no date ({undated:,}) are in no period.", ""
    if any("difference" in it for it in parts):
        yield "Differences were tested by Welch's (1947) t-test.", _WELCH
        yield (
            "The p-values were adjusted for the number of groups or periods (Benjamini and Hochberg"
            " 1995). To account for a difference, each score was shared among its words in"
            " proportion to their weights.",
            _MANY_TESTS,
        )
    if any("change" in it for it in parts):
        yield (
            "A lasting change was placed at the cut between periods that explained most variance,"
            " and its p-value was multiplied by the number of cuts tried.",
            "",
        )
    if agreement := figures.get("agreement"):
        low, high = agreement["interval"]
        yield (
            f"On {agreement['labelled']:,} labelled texts, the lexicon's label agreed in"
            f" {agreement['accuracy']:.1%} of cases (95% interval {low:.1%} to"
            f" {high:.1%}).",
            "",
        )
    if any("corrected_shares" in it for it in parts):
        weighted = " and ".join(figures["agreement"]["weighted"])
        yield (
            "Shares were corrected by double sampling (Tenenbein 1972), with intervals from"
            " Dirichlet posteriors, taking the labelled texts for a random sample"
            f"{weighted and f' within {weighted}, and weighting them to the sizes of these'}.",
            _DOUBLE_SAMPLING,
        )


def _gives_the_scores(lexicon: Lexicon, examples: dict[str, list[Figures]]) -> bool:
    """A paper must not name a lexicon that its scores did not come from."""
    for it in (*examples["positive"], *examples["negative"]):
        score = lexicon.apply(str(it["text"])).score
        if score is None or abs(score - it["score"]) > 0.005:
            _log.warning(
                f"The target scores row {it['row']:,} as {score}, and the file has {it['score']},"
                " so the methods don't name it. Give --target with the options that `apply` had."
            )
            return False
    return True
