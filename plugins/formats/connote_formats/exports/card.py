"""`connote card`: what a published lexicon must say of itself, in Markdown."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

from connote import Basis, ConnoteError, Fit, Lexicon, Polarity, Provenance
from connote.commands import add_target, counted, pipeline_of, saved_lexicon
from connote_formats.exports.terms import terms_of

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$]")


def add_arguments(parser: ArgumentParser) -> None:
    add_target(parser, saved=True)


def run(arguments: Namespace) -> None:
    saved = saved_lexicon(arguments)
    sys.stdout.write(card(pipeline_of(arguments).lexicon if saved is None else saved))


def card(lexicon: Lexicon) -> str:
    """The card of a lexicon that knows its provenance."""
    provenance = lexicon.provenance
    if provenance is None or not provenance.recipe:
        raise ConnoteError(
            "This lexicon doesn't record how it was made, so it can have no card. Build it again."
        )
    sections = {
        "Size": _size(lexicon),
        "How it was labelled": _labelling(lexicon, provenance),
        "Accuracy": _accuracy(provenance.fits),
        "Sources": _sources(provenance),
        "Terms": _terms(provenance),
        "To build it again": _rebuilding(provenance),
    }
    blocks = [f"# A polarity lexicon for {_plain(lexicon.language.name)}"]
    for heading, paragraphs in sections.items():
        blocks += [f"## {heading}", *paragraphs]
    return "\n\n".join(blocks) + "\n"


def _size(lexicon: Lexicon) -> Iterator[str]:
    polarities = counted(Counter(lexicon.rows.scores.polarity.tolist()), Polarity)
    yield f"{len(lexicon.rows):,} words and phrases: {polarities}. Scores run from -1 to 1."


def _labelling(lexicon: Lexicon, provenance: Provenance) -> Iterator[str]:
    bases = Counter(lexicon.rows.basis.tolist())
    seeds = f"It started from {provenance.seeds_used:,} seeds ({_plain(provenance.seeds)})."
    if provenance.model_labelled:
        seeds += " They are model-labelled: a language model rated them, and people did not."
    corrected = f"People corrected {provenance.corrected:,} of its words."
    lines = [
        seeds,
        f"{bases[Basis.SEED]:,} of its words are seeds, and {bases[Basis.GRAPH]:,} have a score"
        " that was inferred from the seeds, through the sources' links between words.",
        corrected if provenance.corrected else "No correction by people is recorded.",
    ]
    for fit in provenance.fits:
        lines.append(
            f"It was adapted to {fit.texts:,} texts, {fit.labelled:,} of them labelled, which"
            f" changed {fit.words:,} words."
        )
    if provenance.edited:
        lines.append("Its file was edited after it was saved.")
    yield _listed(lines)


def _accuracy(fits: tuple[Fit, ...]) -> Iterator[str]:
    if not (fits and fits[-1].after):
        yield "It has not been measured against labelled texts."
        return
    fit = fits[-1]
    yield (
        f"In percent, on the {fit.labelled:,} labelled texts to which it was adapted. The figures"
        " after adapting are by cross-validation, and precede any later correction or edit."
    )
    rows = ["| Measure | Before adapting | After |", "|---|--:|--:|"]
    for name, after in fit.after.items():
        before = f"{100 * fit.before[name]:.1f}" if name in fit.before else ""
        rows.append(f"| {_plain(name.replace('_', ' '))} | {before} | {100 * after:.1f} |")
    yield "\n".join(rows)


def _sources(provenance: Provenance) -> Iterator[str]:
    rows = ["| Source | Licence | Citation |", "|---|---|---|"]
    for credit in provenance.credits:
        cells = credit["name"], credit["licence"] or "not recorded", credit["citation"]
        rows.append(f"| {' | '.join(map(_plain, cells))} |")
    rows.append("| connote, with its own word lists | MIT | The connote contributors. connote. |")
    yield "\n".join(rows)


def _terms(provenance: Provenance) -> Iterator[str]:
    lines = ["Credit each source above, and keep the notices of their licences."]
    for condition, names in terms_of(provenance.credits):
        lines.append(f"{condition}: {'; '.join(map(_plain, names))}.")
    yield _listed(lines)
    yield "This follows from the names of the licences. Their own texts are what counts."


def _rebuilding(provenance: Provenance) -> Iterator[str]:
    if not provenance.command:
        yield "Save this as `recipe.toml`, in a folder with the files that it names:"
        yield _code(provenance.recipe)
        yield "Then run:"
    yield _code(f"{provenance.command or 'connote build recipe.toml'} -o lexicon.tsv")
    if provenance.fits or provenance.edited or "|corrected:" in provenance.signature:
        yield "That gives it as it was first saved, before any adapting, correction or edit."
    yield "Its signature names the version, the method and the data:"
    yield _code(provenance.signature)


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _code(text: str) -> str:
    """Indented, since a file's name could close a fence."""
    return "\n".join(f"    {line}" for line in text.splitlines())


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
