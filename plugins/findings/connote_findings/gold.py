"""What a sample with the user's own labels shows: agreement, and shares corrected for errors."""

import attrs
import numpy as np

from connote import Floats, Ints
from connote.evaluation import ScoredFile, kappa
from connote_findings import estimates
from connote_findings.figures import LABELS, Figures, labelled_shares
from connote_findings.groups import Groups

FEWEST_LABELS = 20
"""With fewer labelled texts, the interval of a corrected share says next to nothing."""
_UNREPRESENTED = 0.05
"""The share of the texts that may lie where an uneven sample has no label."""
_CLASSES = LABELS[:3]


@attrs.frozen
class Sample:
    """Each row's true and given label, as places in `LABELS`; -1 for a row not labelled."""

    true: Ints
    given: Ints

    @classmethod
    def of(cls, file: ScoredFile, scale: tuple[float, float] | None, given: Ints) -> "Sample":
        """From a column of labels, or of ratings on a scale."""
        true = np.full(len(given), -1)
        for row, (label, _) in file.labels(scale).items():
            true[row] = _CLASSES.index(label)
        return cls(true, given)

    def correct(self, figures: Figures, whole: Groups, groups: Groups, periods: Groups) -> None:
        """Add `agreement`, and `corrected_shares` wherever the sample can speak for the texts.

        A sample that is uneven, as one with 100 texts of each outlet is, gets weights. One that
        leaves out whole groups corrects no figure that they are part of, and likewise for periods.
        """
        weights, lacking, weighted = (self.true >= 0) * 1.0, list[str](), list[str]()
        for name, column in (("groups", groups), ("periods", periods)):
            texts = column.sum(np.ones(len(weights)))
            if estimates.is_uneven(column.sum(self.true >= 0), texts):
                present = column.sum(weights)
                is_lacking = texts[present == 0].sum() > _UNREPRESENTED * texts.sum()
                (lacking if is_lacking else weighted).append(name)
                factors = np.where(present > 0, texts / present, 0) * present.sum() / texts.sum()
                weights = weights * np.append(factors, 1)[column.codes]
        figures["agreement"] = self._agreement(whole) | {"weighted": weighted, "lacking": lacking}
        self._correct([figures["all"]], whole, weights, not lacking)
        self._correct(figures["groups"], groups, weights, "periods" not in lacking)
        self._correct(figures["periods"], periods, weights, "groups" not in lacking)

    def _correct(
        self, described: list[Figures], groups: Groups, weights: Floats, is_represented: bool
    ) -> None:
        given, checked = groups.count(self.given, len(LABELS)), self._confusions(groups)
        sums, squares = (self._confusions(groups, weights**it) for it in (1, 2))
        # Kish's effective size: unequal weights tell less than as many equal ones.
        effective = np.nan_to_num(sums * (sums.sum(1) / squares.sum(1))[:, None])
        for i, figures in enumerate(described):
            if labelled := int(checked[i].sum()):
                figures |= {"labelled": labelled, "agreement": float(checked[i].trace() / labelled)}
            if labelled >= FEWEST_LABELS and is_represented:
                corrected = estimates.corrected_shares(given[i], effective[i])
                figures["corrected_shares"] = labelled_shares(*corrected)

    def _confusions(self, groups: Groups, weights: Floats | None = None) -> Floats:
        """For each group, a row for each true label and a column for each given one."""
        counts = groups.count((self.true + 1) * len(LABELS) + self.given, len(LABELS) ** 2, weights)
        return counts.reshape(-1, len(LABELS), len(LABELS))[:, 1:]

    def _agreement(self, whole: Groups) -> Figures:
        """No answer counts as a wrong one."""
        counts = self._confusions(whole)[0].astype(int)
        right, total = int(counts.trace()), int(counts.sum())
        rows = zip(_CLASSES, counts.tolist(), strict=True)
        return {
            "labelled": total,
            "accuracy": right / total,
            "interval": estimates.share_intervals(np.array([right, total - right]))[0].tolist(),
            "baseline": int(counts.sum(1).max()) / total,
            "kappa": kappa(counts),
            "confusion": {true: dict(zip(LABELS, row, strict=True)) for true, row in rows},
        }
