"""What a sample with the user's own labels shows: agreement, and shares corrected for errors."""

import attrs
import numpy as np

from connote import Floats, Ints
from connote.evaluation import ScoredFile, kappa
from connote_findings.groups import Groups
from connote_findings.measures import LABELS, Figures, Tone, labelled_shares
from connote_findings.shares import corrected_shares, is_uneven, share_intervals

FEWEST_LABELS = 20
"""With fewer labelled texts, the interval of a corrected share says next to nothing."""
_UNREPRESENTED = 0.05
"""The share of the texts that may lie where an uneven sample has no label."""
_CLASSES = LABELS[:3]


@attrs.frozen
class Sample:
    """Each row's true label, as a place in `LABELS` or -1, beside what connote said."""

    true: Ints
    tone: Tone

    @classmethod
    def of(cls, file: ScoredFile, scale: tuple[float, float] | None, tone: Tone) -> "Sample":
        """From a column of labels, or of ratings on a scale."""
        true = np.full(len(tone.given), -1)
        for row, (label, _) in file.labels(scale).items():
            true[row] = _CLASSES.index(label)
        return cls(true, tone)

    def correct(self, figures: Figures, whole: Groups, groups: Groups, periods: Groups) -> None:
        """Add `agreement`, and `corrected_shares` wherever the sample can speak for the texts.

        A sample that is uneven, as one with 100 texts of each outlet is, gets weights. One that
        leaves out whole groups corrects no figure that they are part of, and likewise for periods.
        """
        weights, lacking, weighted = (self.true >= 0) * 1.0, list[str](), list[str]()
        strata = {
            "groups": groups,
            "periods": periods,
            "polarities": Groups(LABELS, self.tone.given),
        }
        for name, stratum in strata.items():
            rows, present = stratum.sum(np.ones(len(weights))), stratum.sum(weights)
            if is_uneven(stratum.sum(self.true >= 0), rows):
                is_lacking = rows[present == 0].sum() > _UNREPRESENTED * rows.sum()
                (lacking if is_lacking else weighted).append(name)
                factors = np.where(present > 0, rows / present, 0) * present.sum() / rows.sum()
                weights = weights * np.append(factors, 1)[stratum.codes]
        sampling = {"weighted": weighted, "lacking": lacking}
        figures["agreement"] = self._agreement(whole, weights) | sampling
        self._correct([figures["all"]], whole, weights, not {"groups", "periods"} & {*lacking})
        self._correct(figures["groups"], groups, weights, "periods" not in lacking)
        self._correct(figures["periods"], periods, weights, "groups" not in lacking)

    def _correct(
        self, described: list[Figures], groups: Groups, weights: Floats, is_represented: bool
    ) -> None:
        given, labelled = groups.count(self.tone.given, len(LABELS)), groups.sum(self.true >= 0)
        given *= (groups.worth(self.tone.texts, np.ones(len(weights))) / given.sum(1))[:, None]
        for i, checked in enumerate(self._effective(groups, weights)):
            if labelled[i]:
                agreement = float(checked.trace() / checked.sum())
                described[i] |= {"labelled": int(labelled[i]), "agreement": agreement}
            if labelled[i] >= FEWEST_LABELS and is_represented:
                corrected = corrected_shares(given[i], checked)
                described[i]["corrected_shares"] = labelled_shares(*corrected)

    def _confusions(self, groups: Groups, weights: Floats | None = None) -> Floats:
        """For each group, a row for each true label and a column for each given one."""
        pairs = (self.true + 1) * len(LABELS) + self.tone.given
        counts = groups.count(pairs, len(LABELS) ** 2, weights)
        return counts.reshape(-1, len(LABELS), len(LABELS))[:, 1:]

    def _effective(self, groups: Groups, weights: Floats) -> Floats:
        """The weighted confusions, scaled to as many independent labels as they are worth."""
        factors = np.nan_to_num(groups.worth(self.tone.texts, weights) / groups.sum(weights))
        return self._confusions(groups, weights) * factors[:, None, None]

    def _agreement(self, whole: Groups, weights: Floats) -> Figures:
        """No answer counts as a wrong one. All but `confusion` and `labelled` are weighted."""
        counts = self._confusions(whole)[0].astype(int)
        weighted = self._effective(whole, weights)[0]
        right, total = float(weighted.trace()), float(weighted.sum())
        rows = zip(_CLASSES, counts.tolist(), strict=True)
        return {
            "labelled": int(counts.sum()),
            "accuracy": right / total,
            "interval": share_intervals(np.array([right, total - right]))[0].tolist(),
            "baseline": float(weighted.sum(1).max()) / total,
            "kappa": kappa(weighted),
            "confusion": {true: dict(zip(LABELS, row, strict=True)) for true, row in rows},
        }
