"""Find a user's words, phrases and `stem*` patterns in texts that have been read.

    matcher = Matcher(lexicon, ["waiter", "customer service", "pric*"])
    matches = matcher.find(lexicon.read(texts), texts)

Each distinct form is looked at once. The rest is a walk down a trie of the entries, on arrays.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from connote import Basis, Entries, Ints, Lexicon, Readings, Vocabulary

_STEM = re.compile(r"([^\s*-]*[^\s!-@])\*(?![^\s-])")
_BETWEEN_WORDS = re.compile(r"\.?\s+|(?<=\w)-(?=\w)")
_MARK = " "
"""Stands for any punctuation."""
_NODE = 1 << 32
"""An edge of the trie is its node times this, plus its word."""
_OPENINGS = [slice(start, start + size) for start in range(4) for size in (2, 3)]
"""Guessing lemmas is slow, so it waits for a word that has an entry's opening in such a place."""

Word = tuple[str, str]
"""A folded word, and the lexicon's word that answered for it. That is empty if none did."""


class Matches(NamedTuple):
    """An element for each match, in the order of the texts. Matches may overlap."""

    entry: Ints
    """Its place in the matcher's entries."""
    text: Ints
    first: Ints
    """Its first token's place in `by_token`."""
    last: Ints


class Matcher:
    """Finds entries in any letter case, also inside a token that is a phrase of the lexicon.

    A word matches in any inflection, and with or without accents unless they make another word
    of it. With `exact` it matches only as it is spelled. An entry that has no token, such as a
    number, matches nothing.
    """

    def __init__(self, lexicon: Lexicon, entries: Sequence[str], *, exact: bool = False) -> None:
        self._lexicon, self._exact = lexicon, exact
        self._by_spelling: defaultdict[str, list[int]] = defaultdict(list)
        self._by_stem: dict[str, list[int]] = {}
        self._numbers: dict[Word | str, int] = {}
        """A number for each word and each stem of the entries."""
        edges: dict[int, int] = {}
        ending: defaultdict[int, list[int]] = defaultdict(list)
        for entry, words in enumerate(self._words_of_entries(entries)):
            node = 0
            for word in words:
                node = edges.setdefault(node * _NODE + self._number(word), len(edges) + 1)
            ending[node].append(entry)
        self._edges, self._targets = np.array([*sorted(edges.items()), (1 << 62, 0)]).T
        self._entries = _Lists()
        """The entries that end at each node."""
        self._entries.extend([ending[node] for node in range(len(edges) + 1)])
        self._openings = {spelling[:3] for spelling in self._by_spelling}
        self._start_over(None)

    def find(self, readings: Readings, texts: Sequence[str]) -> Matches:
        """Every match in some texts, which the same lexicon has read."""
        matches, token = self.find_words(readings, texts)
        return matches._replace(first=token[matches.first], last=token[matches.last])

    def find_words(self, readings: Readings, texts: Sequence[str]) -> tuple[Matches, Ints]:
        """The same by words, of which a phrase has several, and the token of each word."""
        kinds = self._kinds_of_tokens(readings, texts)
        token, word = self._words_of_token.of(kinds)
        text = texts_of_tokens(readings)[token]
        found = [np.zeros((4, 0), int)]
        first = place = np.flatnonzero(self._fits.sizes[word])
        node = np.zeros_like(place)
        while len(place):
            path, number = self._fits.of(word[place])
            wanted = node[path] * _NODE + number
            edge = np.searchsorted(self._edges, wanted)
            exists = self._edges[edge] == wanted
            first, place, node = (
                first[path[exists]],
                place[path[exists]],
                self._targets[edge[exists]],
            )
            path, entry = self._entries.of(node)
            found.append(np.stack([entry, text[place[path]], first[path], place[path]]))
            goes_on = np.append(text, -1)[place + 1] == text[place]
            first, place, node = first[goes_on], place[goes_on] + 1, node[goes_on]
        matches = np.concatenate(found, axis=1)
        return Matches(*matches[:, np.lexsort(matches[[0, 3, 2]])]), token

    def _words_of_entries(self, entries: Sequence[str]) -> Iterator[list[Word | str]]:
        """The words of each, split as texts are. A stem is a plain string."""
        parts = [_STEM.split(entry) for entry in entries]
        plain = [part for entry in parts for part in entry[::2]]
        readings = self._lexicon.read(plain)
        forms, ends = readings.by_token.form.tolist(), readings.by_text.token_end.tolist()
        spans = zip(plain, [0, *ends], ends, strict=False)
        for entry in parts:
            words: list[Word | str] = []
            for place, part in enumerate(entry):
                if place % 2:
                    words.append(self._lexicon.language.fold(part))
                    continue
                text, start, end = next(spans)
                for token in range(start, end):
                    typed = self._typed_phrase(readings, token, text)
                    words += self._words(readings.vocabulary, typed or forms[token])
            kept = [place for place, word in enumerate(words) if word != (_MARK, "")]
            yield words[kept[0] : kept[-1] + 1] if kept else []

    def _number(self, word: Word | str) -> int:
        if word not in self._numbers:
            number = self._numbers[word] = len(self._numbers)
            if isinstance(word, str):
                self._by_stem[word] = [number]
            else:
                for spelling in self._spellings(word, is_entry=True):
                    self._by_spelling[spelling].append(number)
        return self._numbers[word]

    def _start_over(self, vocabulary: Vocabulary | None) -> None:
        """A kind of token is a form, or a phrase as it was typed. Punctuation is the form -1."""
        self._vocabulary = vocabulary
        self._kind_of_form = np.zeros(0, int)
        self._kinds: dict[int | str, int] = {}
        self._words_of_token = _Lists()
        self._fits = _Lists()
        """For each word of a kind of token, the numbers of the entries' words that it fits."""

    def _kinds_of_tokens(self, readings: Readings, texts: Sequence[str]) -> Ints:
        vocabulary, forms = readings.vocabulary, readings.by_token.form + 1
        if vocabulary is not self._vocabulary:
            self._start_over(vocabulary)
        lacking = len(vocabulary) + 1 - len(self._kind_of_form)
        known = self._kind_of_form = np.append(self._kind_of_form, np.full(lacking, -1))
        new = np.unique(forms[known[forms] < 0])
        known[new] = self._meet(vocabulary, (new - 1).tolist())
        kinds: Ints = known[forms]
        if self._exact and readings.by_sentence is not None:  # a phrase's form hides inflections
            phrases = np.flatnonzero(self._words_of_token.sizes[kinds] > 1)
            places = zip(phrases.tolist(), texts_of_tokens(readings)[phrases].tolist(), strict=True)
            typed = [
                self._typed_phrase(readings, token, texts[text]) or forms.item(token) - 1
                for token, text in places
            ]
            kinds[phrases] = self._meet(vocabulary, typed)
        return kinds

    def _meet(self, vocabulary: Vocabulary, tokens: Sequence[int | str]) -> list[int]:
        """The kind of each form or typed phrase."""
        lists, fits = [], list[list[int]]()
        for token in tokens:
            if token not in self._kinds:
                self._kinds[token] = len(self._kinds)
                start = len(self._fits.sizes) + len(fits)
                fits += map(self._fitted_by, self._words(vocabulary, token))
                lists.append(range(start, len(self._fits.sizes) + len(fits)))
        self._words_of_token.extend(lists)
        self._fits.extend(fits)
        return [self._kinds[token] for token in tokens]

    def _typed_phrase(self, readings: Readings, token: int, text: str) -> str:
        """Empty unless the token is a phrase whose spelling matters."""
        tokens = readings.by_token
        form = tokens.form[token]
        if not self._exact or form < 0 or " " not in readings.vocabulary.text[form]:
            return ""
        return self._lexicon.language.fold(text[tokens.start[token] : tokens.end[token]])

    def _words(self, vocabulary: Vocabulary, token: int | str) -> list[Word]:
        if isinstance(token, str):
            return [(word, word) for word in _BETWEEN_WORDS.split(token)]
        if token < 0:
            return [(_MARK, "")]
        text = vocabulary.text[token]
        if not text.isalpha() and _BETWEEN_WORDS.search(text):
            return self._words(vocabulary, text)
        is_answered = vocabulary.basis[token] not in ("", Basis.SPELLING)
        return [(text, vocabulary.form[token] if is_answered else "")]

    def _fitted_by(self, word: Word) -> list[int]:
        spellings = self._spellings(word, is_entry=False)
        numbers = [number for one in spellings for number in self._by_spelling.get(one, ())]
        if self._by_stem:
            for text in {word[0], word[0] if self._exact else word[1]}:
                for end in range(1, len(text) + 1):
                    numbers += self._by_stem.get(text[:end], ())
        return sorted(set(numbers))

    def _spellings(self, word: Word, *, is_entry: bool) -> set[str]:
        """A word of a text fits a word of an entry if they have one of these in common."""
        (text, form), lexicon = word, self._lexicon
        if self._exact or text == _MARK:
            return {text}
        language = lexicon.language
        spellings = {text, language.fold(form) or language.unaccented(text)}
        if not is_entry and not language.spaced:
            spellings.update(_halves(text, lexicon))
        if form not in ("", text):  # the lexicon has found its lemma
            return spellings
        if lemma := language.listed_lemma(text):
            # The entry *prices* means *price* too, but *vino* doesn't mean *venir*.
            if not is_entry or (len(lemma) < len(text) and text.startswith(lemma[:-1])):
                spellings.add(lemma)
            if not text.isascii() and not language.attests(plain := language.unaccented(text)):
                spellings.add(plain)
        elif not is_entry and any(text[span] in self._openings for span in _OPENINGS):
            spellings.update(guess.spelling for guess in language.lemmas(text))
        return spellings


def texts_of_tokens(readings: Readings) -> Ints:
    """The place of each token's text."""
    ends = readings.by_text.token_end
    return np.repeat(np.arange(len(ends)), np.diff(ends, prepend=0))


def ranges(starts: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """The numbers of several ranges, one after another: which range each is of, and the number."""
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts + sizes - sizes.cumsum())[owners]


def _halves(word: str, lexicon: Entries) -> Iterator[str]:
    """The two words that make up a compound, where no space would show them: 服务 and 态度."""
    for cut in range(1, len(word)):
        halves = word[:cut], word[cut:]
        if all(half in lexicon.folded_places for half in halves):
            yield from (half for half in halves if len(half) > 1)


class _Lists:
    """Numbered lists of numbers, as arrays."""

    def __init__(self) -> None:
        self.sizes = self._starts = self._items = np.zeros(0, int)

    def extend(self, lists: Sequence[Sequence[int]]) -> None:
        self.sizes = np.append(self.sizes, np.fromiter(map(len, lists), int))
        self._starts = self.sizes.cumsum() - self.sizes
        self._items = np.append(self._items, np.fromiter(chain.from_iterable(lists), int))

    def of(self, lists: Ints) -> tuple[Ints, Ints]:
        """The items of some lists: the place of each one's list in `lists`, and the item."""
        owners, places = ranges(self._starts[lists], self.sizes[lists])
        return owners, self._items[places]
