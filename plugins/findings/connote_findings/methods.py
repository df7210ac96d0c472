"""A methods paragraph for a paper, and the works that it cites."""

import inspect
from collections.abc import Iterator
from typing import Any

import attrs

from connote import Fit, Lexicon, Provenance, __version__
from connote_findings.measures import Figures
from connote_findings.wording import listing

_WILSON = (
    "Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference."
    " Journal of the American Statistical Association 22, 209–212."
)
_WELCH = (
    "Welch, B. L. (1947). The generalization of 'Student's' problem when several different"
    " population variances are involved. Biometrika 34, 28–35."
)
_CLUSTERS = (
    "Liang, K.-Y. and Zeger, S. L. (1986). Longitudinal data analysis using generalized linear"
    " models. Biometrika 73, 13–22."
)
_MANY_TESTS = (
    "Benjamini, Y. and Hochberg, Y. (1995). Controlling the false discovery rate: a practical and"
    " powerful approach to multiple testing. Journal of the Royal Statistical Society B 57,"
    " 289–300."
)
_DOUBLE_SAMPLING = (
    "Tenenbein, A. (1972). A double sampling scheme for estimating from misclassified multinomial"
    " data with applications to sampling inspection. Technometrics 14, 187–202."
)

_MEASURES = {
    "accuracy": "an accuracy of {:.1%}",
    "kappa": "a Cohen's kappa of {:.2f}",
    "macro_f1": "a macro F1 of {:.1%}",
    "auc": "an AUC of {:.1%}",
}

Sentence = tuple[str, str]
"""With any work that it cites."""


def fit_to_labels(lexicon: Lexicon | None) -> Fit | None:
    """The last adapting to people's labels. Agreement with those same labels would flatter it."""
    fits = lexicon.provenance.fits if lexicon is not None and lexicon.provenance else ()
    return next((fit for fit in reversed(fits) if fit.labelled), None)


def methods(figures: Figures, lexicon: Lexicon | None) -> tuple[str, Figures]:
    """The signature, and the report's `lexicon`, `sources`, `methods` and `citations`."""
    origin, name, on_lexicon = Provenance(), None, []
    scorer = "connote and a polarity lexicon"
    if lexicon is not None:
        origin = lexicon.provenance or origin
        name = f"a polarity lexicon of {len(lexicon):,} {lexicon.language.name} words and phrases"
        if origin.credits:
            name += f", built from {'; '.join(credit['name'] for credit in origin.credits)}"
        scorer = f"connote {__version__} and {name}"
        on_lexicon = [*_on_origin(origin), *_on_rules(lexicon)]
    analysis = [*_on_means(figures), *_on_tests(figures), *_on_labels(figures)]
    opening = f"We scored {figures['all']['texts']:,} texts with {scorer}."
    cited = {credit["citation"] for credit in origin.credits} | {work for _, work in analysis}
    return origin.signature or f"report by connote:{__version__}", {
        "lexicon": name,
        "sources": [credit["name"] for credit in origin.credits],
        "methods": " ".join([opening, *on_lexicon, *(sentence for sentence, _ in analysis)]),
        "citations": sorted(cited - {""}),
    }


def _on_origin(origin: Provenance) -> Iterator[str]:
    if origin.model_labelled:
        yield (
            f"Its scores come from {origin.seeds_used:,} model-labelled seeds, which a language"
            " model rated and people did not."
        )
    elif origin.seeds:
        yield f"Its scores come from {origin.seeds_used:,} seeds ({origin.seeds})."
    if origin.corrected:
        yield f"We corrected {origin.corrected:,} of its words by hand."
    for fit in origin.fits:
        labels = f"{fit.labelled:,} of them labelled" if fit.labelled else "without labels"
        yield f"It was adapted to {fit.texts:,} texts, {labels}, which changed {fit.words:,} words."
        found = [said.format(fit.after[key]) for key, said in _MEASURES.items() if key in fit.after]
        if found:
            yield f"Cross-validated on those labels, it has {listing(found)}."
    if origin.edited:
        yield "Its file was then edited by hand."


def _on_rules(lexicon: Lexicon) -> Iterator[str]:
    rules: Any = lexicon.texts
    purpose = (inspect.getdoc(rules) or "").partition("\n")[0]
    clause = f", which {purpose[0].lower()}{purpose[1:]}" if purpose else "."
    yield f"Texts were scored from -1 to 1 by the component '{rules.name}'{clause}"
    fields = attrs.fields_dict(type(rules)) if attrs.has(type(rules)) else {}
    settings = {name: getattr(rules, name) for name in fields}
    cuts = settings.pop("negative_up_to", None), settings.pop("positive_from", None)
    changed = [
        f"{name} = {value}"
        for name, value in settings.items()
        if value not in (fields[name].default, {})
    ]
    if changed:
        yield f"Its settings were the defaults, but for {listing(changed)}."
    if None not in cuts:
        yield (
            f"A text is negative up to a score of {cuts[0]:g}, positive from {cuts[1]:g}, and"
            " neutral between."
        )


def _on_means(figures: Figures) -> Iterator[Sentence]:
    whole, periods = figures["all"], figures["periods"]
    has_parts = whole["rows"] > whole["texts"]
    unit, measure = "rows" if has_parts else "texts", figures["measure"]
    yield (
        f"Missing texts are left out. Means of {measure} are over the {whole['scored']:,} {unit} of"
        " which enough was known for a score, with Student's 95% intervals, widened where a group's"
        " scores hardly vary.",
        "",
    )
    if "shares" in whole:
        yield f"Shares are of all {unit}, with Wilson's (1927) 95% intervals.", _WILSON
    if has_parts:
        yield "The rows of one text are one cluster (Liang and Zeger 1986).", _CLUSTERS
    yield "Intervals treat the texts as independent, and do not cover the lexicon's errors.", ""
    if periods and (undated := whole["texts"] - sum(period["texts"] for period in periods)):
        yield f"Texts with no date ({undated:,}) are in no period.", ""


def _on_tests(figures: Figures) -> Iterator[Sentence]:
    parts = [figures["all"], *figures["groups"], *figures["periods"], *figures["topics"]]
    if not any("difference" in part for part in parts):
        return
    yield (
        "A difference had to pass both Welch's (1947) t-test, with the smaller side's degrees of"
        " freedom, and the normal approximation to a permutation test.",
        _WELCH,
    )
    if any("change" in part for part in parts):
        yield (
            "A lasting change was placed at the cut between periods that explained most variance,"
            " and its p-value was multiplied by the number of cuts tried.",
            "",
        )
    yield (
        "The p-values were adjusted within each kind of comparison (Benjamini and Hochberg 1995)"
        " and multiplied by the number of kinds, so that the chance of any finding where nothing"
        " differs is at most 5%.",
        _MANY_TESTS,
    )
    if any(part.get(test, {}).get("words") for part in parts for test in ("difference", "change")):
        yield "To account for a finding, each score was shared among its words by weight.", ""


def _on_labels(figures: Figures) -> Iterator[Sentence]:
    agreement = figures.get("agreement")
    if not agreement or "cross_validated" in agreement:
        return
    low, high = agreement["interval"]
    weighted, lacking = listing(agreement["weighted"]), listing(agreement["lacking"])
    yield (
        f"On {agreement['labelled']:,} labelled texts, the lexicon's label agreed in"
        f" {agreement['accuracy']:.1%} of cases (95% interval {low:.1%} to {high:.1%}; Cohen's"
        f" kappa {agreement['kappa']:.2f}).".replace("kappa nan", "kappa undefined"),
        "",
    )
    if weighted:
        yield f"The sample was uneven, so its figures are weighted to the {weighted}' sizes.", ""
    if lacking:
        yield f"It has no text from some {lacking}, and says nothing of those.", ""
    parts = [figures["all"], *figures["groups"], *figures["periods"]]
    if any("corrected_shares" in part for part in parts):
        yield (
            "Shares were corrected by double sampling (Tenenbein 1972), with intervals from"
            " Dirichlet posteriors, taking the labelled texts for a random sample.",
            _DOUBLE_SAMPLING,
        )
