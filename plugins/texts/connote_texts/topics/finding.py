"""Find what some texts judge, and sum up what they say of each thing."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from connote import Lexicon, Network, Pipeline, Readings, progress, read_recipe
from connote.texts import as_texts, batches
from connote_texts.engine import roles
from connote_texts.engine.kernel.texts import NEGATIVE, POSITIVE, UNKNOWN
from connote_texts.topics.candidates import candidates
from connote_texts.topics.tone import Tones
from connote_texts.topics.units import ByTopic

_SAMPLE = 3_000_000
"""Characters from which the candidates are chosen. Their figures come from all the texts."""
_SPARE = 10
"""Further candidates, since all the texts may put them in another order."""
_SAID, _LONGEST_QUOTE = 5, 200
_PLAIN_QUOTE = 100
"""A sentence of this many characters must be twice as strong as a short one, to be quoted."""
_NO_QUOTE = 0.0, ""


class Topic(NamedTuple):
    """A thing that texts judge. `apply --about` gives the same counts and mean."""

    topic: str
    words: tuple[str, ...]
    """Its synonyms in the texts."""
    mentions: int
    """How many texts mention it."""
    praise: int
    complaints: int
    mean: float
    low: float | None
    """With `high`, the mean's 95% interval."""
    high: float | None
    praised_as: tuple[str, ...]
    """The words that raised its scores most."""
    blamed_as: tuple[str, ...]
    praise_quote: str
    complaint_quote: str


def find_topics(
    lexicon: Lexicon, texts: Iterable[str | None], count: int = 20, network: Network | None = None
) -> list[Topic]:
    """The `count` things that the texts judge most often, the most judged first.

    `network` tells the nouns. By default it is that of the language's default recipe, if any.
    """
    listed, language = list(as_texts(texts)), lexicon.language
    if network is None and language.usable and language.size:
        network = Pipeline(read_recipe(language.code)).graph.network
    size = max(len(listed) * _SAMPLE // (sum(map(len, listed)) + 1), 1)
    chosen = np.sort(np.random.default_rng(0).permutation(len(listed))[:size]).tolist()
    topics = candidates(lexicon, [listed[place] for place in chosen], network, count + _SPARE)
    if not topics:
        return []
    unit, totals = ByTopic(topics), _Totals(topics)
    with progress.task("Reading texts", len(listed)) as advance:
        for batch, _ in batches(listed):
            totals.add(batch, *unit.tones(lexicon, batch))
            advance(len(batch))
    found = [totals.topic(place) for place in np.flatnonzero(totals.sums[0]).tolist()]
    return sorted(found, key=lambda topic: (-topic.praise - topic.complaints, topic.topic))[:count]


class _Totals:
    """Running totals for each topic."""

    def __init__(self, topics: Mapping[str, Sequence[str]]) -> None:
        self._topics = list(topics.items())
        self.sums = np.zeros((5, len(topics)))
        """Mentions, praise, complaints, and the sums of the scores and of their squares."""
        self._said = [Counter[str]() for _ in topics]
        self._quotes: dict[tuple[int, int], tuple[float, str]] = {}

    def add(self, texts: list[str], readings: Readings, tones: Tones) -> None:
        polarity, score = tones.by_row.polarity, np.nan_to_num(tones.by_row.score)
        values = polarity != UNKNOWN, polarity == POSITIVE, polarity == NEGATIVE, score, score**2
        self.sums += [np.bincount(tones.topic, value, len(self._topics)) for value in values]
        self._add_words(readings, tones)
        self._add_quotes(texts, readings, tones)

    def _add_words(self, readings: Readings, tones: Tones) -> None:
        terms, vocabulary = tones.by_term, readings.vocabulary
        topic = np.repeat(tones.topic, tones.by_row.positive + tones.by_row.negative)
        shape = len(self._topics), len(vocabulary), 2
        kinds = np.ravel_multi_index((topic, terms.form, terms.notes & roles.NEGATED != 0), shape)
        kinds, kind = np.unique(kinds, return_inverse=True)
        totals = np.bincount(
            kind, terms.weight * (terms.notes & (roles.FAINT | roles.BARE_NEGATION) == 0)
        )
        columns = *np.unravel_index(kinds, shape), totals
        for place, form, is_negated, total in zip(*(it.tolist() for it in columns), strict=True):
            word = vocabulary.form[form] or vocabulary.text[form]
            self._said[place][f"{word} (negated)" if is_negated else word] += total

    def _add_quotes(self, texts: list[str], readings: Readings, tones: Tones) -> None:
        """A quote is the sentence with the strongest tone for its length, and none against it."""
        sentences, rows = readings.by_sentence, tones.by_row
        assert sentences is not None
        sentence = np.searchsorted(sentences.token_end, tones.token, "right")
        sentence = np.minimum(sentence, rows.sentence_end - 1)
        start, end = sentences.start[sentence], sentences.end[sentence]
        merit = abs(rows.score) / (1 + (end - start) / _PLAIN_QUOTE)
        merit[(rows.positive > 0) & (rows.negative > 0)] /= 2
        polar = np.flatnonzero(np.isin(rows.polarity, (POSITIVE, NEGATIVE)))
        polar = polar[np.argsort(-merit[polar], kind="stable")]
        _, best = np.unique(tones.topic[polar] * 4 + rows.polarity[polar], return_index=True)
        for row in polar[best].tolist():
            key = tones.topic.item(row), rows.polarity.item(row)
            if merit[row] > self._quotes.get(key, _NO_QUOTE)[0]:
                middle = readings.by_token.start.take(tones.token[row], mode="clip")
                quote = _around(texts[tones.text[row]], start[row], end[row], middle)
                self._quotes[key] = merit[row], quote

    def topic(self, place: int) -> Topic:
        from scipy.special import stdtrit

        (name, words), said = self._topics[place], self._said[place].most_common()
        size, praise, complaints, total, squares = self.sums[:, place].tolist()
        mean, low, high = total / size, None, None
        if size > 1:
            variance = max(squares - total * mean, 0) / (size - 1)
            margin = float(stdtrit(size - 1, 0.975)) * math.sqrt(variance / size)
            low, high = round(max(mean - margin, -1.0), 4), round(min(mean + margin, 1.0), 4)
        return Topic(
            name,
            tuple(words),
            int(size),
            int(praise),
            int(complaints),
            round(mean, 4),
            low,
            high,
            tuple(word for word, weight in said[:_SAID] if weight > 0),
            tuple(word for word, weight in said[::-1][:_SAID] if weight < 0),
            self._quotes.get((place, POSITIVE), _NO_QUOTE)[1],
            self._quotes.get((place, NEGATIVE), _NO_QUOTE)[1],
        )


def _around(text: str, start: int, end: int, middle: int) -> str:
    """A sentence on one line or, of a long one, the part around an offset."""
    first = max(start, min(middle - _LONGEST_QUOTE // 2, end - _LONGEST_QUOTE))
    last = min(end, first + _LONGEST_QUOTE)
    quote = " ".join(text[first:last].split())
    return ("…" if first > start else "") + quote + ("…" if last < end else "")
