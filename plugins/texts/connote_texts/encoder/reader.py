"""Read texts by the plain rules, and then change their scores by what the encoder says."""

import logging
from collections.abc import Sequence
from itertools import compress
from typing import Any

import attrs
import numpy as np

from connote import Basis, Entries, Floats, Readings
from connote_texts.encoder.head import DECIMALS, applied, head_of
from connote_texts.encoder.model import Model, load

_TESTED, _FEWEST_TESTED = 100, 20
"""How many of the lexicon's strongest words test the encoder, on each side."""
_NO_SKILL, _FULL_SKILL = 0.45, 0.6
"""The correlations with their scores between which its weight grows from 0 to 1. Loanwords alone
give up to 0.4 in a language that it doesn't know."""
_LEANING = 0.5
"""It finds some languages' words more pleasant than others'. This share of that is taken off."""
_BAND, _NARROWING = 0.55, 0.6
"""A sum within this of zero is faint. The band narrows as the encoder finds the text stronger."""
_STRESS = 3.0
"""A fitted regression may lean this much harder on the two opinions than on the raw vector."""

_log = logging.getLogger("connote.encoder")


class EncoderReader:
    """Reads texts with one lexicon and one model."""

    def __init__(self, lexicon: Entries, rules: Any) -> None:
        self._model, self._rules = load(rules.model, rules.revision), rules
        self._read, self._head = rules.plain.reader(lexicon), head_of(self._model)
        skill, self._leaning = _tested(self._model, self._head, lexicon)
        self.trust = rules.trust
        if self.trust is None:
            self.trust = float(np.interp(skill, [_NO_SKILL, _FULL_SKILL], [0, 1]))
        if not (self.trust or rules.fitted):
            _log.warning(
                f"The encoder has no weight in {lexicon.language.name}, so the scores are the"
                " lexicon's alone. It must first show, on the lexicon's own positive and negative"
                " words, that it knows the language."
            )

    def read(self, texts: Sequence[str]) -> Readings:
        """The reading of each text. One that is unknown to the lexicon stays so."""
        readings: Readings = self._read(texts)
        rules = self._rules
        own = readings.by_text.score
        scores, tones, is_known = own.copy(), np.full(len(own), np.nan), ~np.isnan(own)
        if is_known.any() and (self.trust or rules.fitted):
            vectors = self._model.vectors(list(compress(texts, is_known)))
            tones[is_known] = applied(self._head, vectors)[:, 0].clip(-1, 1)
            scores[is_known] = self.scores(vectors, own[is_known])
        classes = [~is_known, scores >= rules.positive_from, scores <= rules.negative_up_to]
        by_text = readings.by_text._replace(score=scores, polarity=np.select(classes, [0, 3, 1], 2))
        added = {"lexicon_score": own, "encoder_score": tones.round(DECIMALS) + 0.0}
        return attrs.evolve(readings, by_text=by_text, columns={**readings.columns, **added})

    def scores(self, vectors: Floats, own: Floats) -> Floats:
        """The scores of texts with these vectors, to which the lexicon gave `own`."""
        if fitted := self._rules.fitted:
            return np.asarray(fitted.scores(self.features(vectors, own)))
        tone, strength = applied(self._head, vectors).T
        total = own + self.trust * (tone - _LEANING * self._leaning)
        band = self.trust * (_BAND - _NARROWING * strength).clip(min=0)
        total -= (1 - self._rules.faint) * total.clip(-band, band)
        return np.asarray((total / (1 + self.trust)).clip(-1, 1).round(DECIMALS) + 0.0)

    def features(self, vectors: Floats, own: Floats) -> Floats:
        """What a regression on labels is given of each text."""
        tone, strength = applied(self._head, vectors).T
        opinions = np.column_stack([tone, own, strength, abs(tone), abs(own)])
        return np.column_stack([vectors, _STRESS * opinions])


def _tested(model: Model, head: Floats, lexicon: Entries) -> tuple[float, float]:
    """How the encoder's tones correlate with the strongest words' scores, and their mean."""
    rows, scores = lexicon.rows, np.nan_to_num(lexicon.rows.scores.score)
    is_word = np.array([" " not in word for word in rows.words], bool)
    is_fair = is_word & ~np.isin(rows.basis, (Basis.RULE, Basis.CORPUS, Basis.SPELLING))
    weights = scores * np.nan_to_num(rows.scores.opinion, nan=1) * is_fair
    size = min(_TESTED, np.sum(weights < 0), np.sum(weights > 0))
    if size < _FEWEST_TESTED:
        return 0, 0
    places = np.append(*(np.argsort(side, kind="stable")[:size] for side in (weights, -weights)))
    tones = applied(head, model.vectors([rows.words[place] for place in places]))[:, 0]
    return float(np.nan_to_num(np.corrcoef(tones, scores[places])[0, 1])), float(tones.mean())
