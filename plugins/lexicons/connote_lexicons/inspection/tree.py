"""An explanation, drawn as a tree."""

from rich.text import Text
from rich.tree import Tree

from connote import Polarity
from connote.commands import POLARITY_STYLES, Part, clipped, styled
from connote_lexicons.inspection.contributions import Contribution, Pull
from connote_lexicons.inspection.explanation import Explanation, ScoredSense
from connote_lexicons.inspection.glossary import PARTS_OF_SPEECH

_LONGEST_GLOSS = 100
_SENSES_FOR_A_SEED = 2
"""Asking for more seeds shows more senses too."""


def tree_of(explanation: Explanation, scorer: str, shown: int) -> Tree:
    """The entry, its senses, the scorer's reasons, and then the same for its lemma."""
    entry, senses = explanation.entry, explanation.senses
    figures = "" if entry.score is None else f", score {entry.score:{_precision(entry.score)}}"
    figures += "" if entry.confidence is None else f", confidence {entry.confidence:.2f}"
    polarity = entry.polarity, f"bold {POLARITY_STYLES.get(entry.polarity, '')}"
    tree = Tree(styled((entry.word, "bold"), " is ", polarity, figures), guide_style="dim")
    tree.add(styled(explanation.origin))
    if senses:
        branch, most = tree.add(styled(("Senses", "bold"))), shown * _SENSES_FOR_A_SEED
        for sense in senses[:most]:
            branch.add(_sense(sense))
        if senses[most:]:
            branch.add(styled((f"and {len(senses) - most:,} more", "dim")))
    for reasons in explanation.reasons:
        use = f", as {PARTS_OF_SPEECH.get(reasons.pos, reasons.pos)}" if reasons.pos else ""
        tree.add(styled((f"By {scorer}{use}: ", "bold"), reasons.summary))
        tree.children += map(_pull, reasons.pulls)
    if explanation.lemma:
        tree.children.append(tree_of(explanation.lemma, scorer, shown))
    return tree


def _sense(sense: ScoredSense) -> Text:
    score: list[Part] = [] if sense.score is None else [_signed(sense.score, "+.2f"), " "]
    pos = f"{PARTS_OF_SPEECH[sense.pos]} " if sense.pos in PARTS_OF_SPEECH else ""
    return styled(*score, pos, sense.words, _gloss(sense.gloss))


def _pull(pull: Pull) -> Tree:
    title = f"Towards {pull.towards}", f"bold {POLARITY_STYLES.get(pull.towards, '')}"
    total = f"{pull.total:{_precision(pull.total)}} from " if pull.total else ""
    seeds = f"{pull.seeds:,} seed{'s' * (pull.seeds != 1)}"
    rest = "; the strongest:" if pull.seeds > len(pull.strongest) else ""
    tree = Tree(styled(title, f": {total}{seeds}{rest}"))
    tree.children += map(_contribution, pull.strongest)
    return tree


def _contribution(it: Contribution) -> Tree:
    amount: list[Part] = [_signed(it.amount, _precision(it.amount)), " "] if it.amount else []
    role = f", {'a correction that pulls at' if it.is_correction else 'a seed of'} {it.value:+.2f}"
    tree = Tree(styled(*amount, (it.seed, "bold"), role, _gloss(it.gloss)))
    parts: list[Part] = []
    for step in it.path:
        # Without a space, an arrow stays on one line.
        arrow = f"─{step.relation}{'(flips)' * step.flips}→"
        parts += [" ", (arrow, "bold yellow" if step.flips else "cyan"), f" {step.node}"]
    if parts:
        tree.add(styled(*parts[1:]))
    return tree


def _precision(amount: float) -> str:
    return "+.3f" if abs(amount) >= 0.001 or not amount else "+.1g"


def _signed(number: float, format: str) -> tuple[str, str]:
    return f"{number:{format}}", POLARITY_STYLES.get(Polarity.of_sign(number), "")


def _gloss(gloss: str) -> tuple[str, str]:
    return gloss and f" “{clipped(gloss, _LONGEST_GLOSS)}”", "dim"
