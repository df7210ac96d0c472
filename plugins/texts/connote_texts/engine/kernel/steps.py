"""The steps of reading a batch. Where one meets something new, Python fills that in."""

from typing import NamedTuple

from connote import Ints, SentenceColumns, TermColumns, TextColumns, TokenColumns
from connote_texts.engine import roles
from connote_texts.engine.constants import Numbers
from connote_texts.engine.kernel import chunks, scan, texts
from connote_texts.engine.kernel.characters import Alphabet, Characters, Source
from connote_texts.engine.kernel.chunks import Chunks, Pieces
from connote_texts.engine.kernel.hashing import Table, Trie
from connote_texts.engine.kernel.scan import Count, Found, Scanner
from connote_texts.engine.kernel.situations import Tries, find_situations, situation_roles
from connote_texts.engine.kernel.spans import add_sentences
from connote_texts.engine.kernel.tokens import Forms, join_phrases, opens_phrase

INDEX, INSPECT, SCAN, LOOK_UP, JOIN, WEIGH, WEIGH_AGAIN = range(7)


class Batch(NamedTuple):
    """An element for each text."""

    length: Ints
    start: Ints
    """The place of its first character."""
    found_end: Ints
    term_end: Ints
    suspect_end: Ints
    """How many texts up to this one may be in another language. WEIGH lists them in `wanted`."""


class Wanted(NamedTuple):
    """The numbers of the texts, the chunks or the forms that a step leaves to Python."""

    number: Ints


class Shared(NamedTuple):
    """What the steps know of a lexicon, and of the words met so far. Threads share it."""

    constants: Numbers
    alphabet: Alphabet
    joined_words: Trie
    """Without spaces: each start of a word, with 1 if it is a whole one."""
    phrases: Trie
    """Each start of a phrase, with its form if it is a whole one."""
    patterns: Trie
    """The same for situations."""
    forms: Forms
    known: Table
    """The number of each chunk, by its key."""
    known_count: Count
    chunks: Chunks
    pieces: Pieces


class Work(NamedTuple):
    """What the steps make of one batch."""

    characters: Characters
    batch: Batch
    found: Found
    found_count: Count
    tries: Tries
    wanted: Wanted
    by_text: TextColumns
    by_token: TokenColumns
    by_term: TermColumns
    by_sentence: SentenceColumns


def run(step: int, size: int, shared: Shared, work: Work) -> int:
    """Take a step with a batch of `size` texts, and give the count of what it wants from Python.

    From SCAN to WEIGH, a step that wants nothing goes on to the next.
    """
    source, wanted = Source(work.characters.code, shared.alphabet.kind, shared.alphabet.folded), 0
    if step == INDEX:
        chunks.index(shared.chunks, size, shared.known, shared.known_count)
    elif step == INSPECT:
        wanted = _inspect(size, source, work)
    elif step == WEIGH_AGAIN:
        _weigh_again(size, shared, work)
    else:
        if step == SCAN:
            _scan(size, source, shared, work)
        if step <= LOOK_UP:
            wanted = _look_up(size, shared, work)
        if step <= JOIN and not wanted:
            wanted = _join(size, shared, work)
        if not wanted:
            _weigh(size, source, shared, work)
    return wanted


def _inspect(size: int, source: Source, work: Work) -> int:
    """Note where each text starts. Those that may need cleaning are wanted."""
    start = count = 0
    for text in range(size):
        work.batch.start[text], end = start, start + work.batch.length[text]
        if scan.needs_cleaning(source, start, end):
            work.wanted.number[count] = text
            count += 1
        start = end
    return count


def _scan(size: int, source: Source, shared: Shared, work: Work) -> None:
    """Find the texts' chunks."""
    scanner = Scanner(source, work.found, work.found_count)
    work.found_count.value[0] = 0
    for text in range(size):
        start = work.batch.start[text]
        scan.scan(scanner, shared.joined_words, start, start + work.batch.length[text])
        work.batch.found_end[text] = work.found_count.value[0]


def _look_up(size: int, shared: Shared, work: Work) -> int:
    """New chunks are wanted. Once there are none, make the tokens."""
    found, start, end = work.found, 0, 0
    new = chunks.look_up(
        found, work.found_count.value[0], shared.known, shared.known_count, work.wanted.number
    )
    if new:
        return new
    for text in range(size):
        for place in range(start, work.batch.found_end[text]):
            end = chunks.add_tokens(found, place, shared.chunks, shared.pieces, work.by_token, end)
        start, work.by_text.token_end[text] = work.batch.found_end[text], end
    return 0


def _join(size: int, shared: Shared, work: Work) -> int:
    """Find situations and phrases. Those that have not been weighed yet are wanted."""
    tokens, forms, start, first, count = work.by_token, shared.forms, 0, 0, 0
    for text in range(size):
        end = work.by_text.token_end[text]
        for place in range(start, end):
            if forms.role[tokens.form[place]] & roles.UNMARKED:
                _mark(forms, tokens.form[place], shared.patterns, shared.phrases)
        kept = find_situations(tokens, start, end, forms, shared.patterns, work.tries)
        joined = join_phrases(tokens, start, kept, forms, shared.phrases, first)
        for place in range(first, joined):
            if forms.role[tokens.form[place]] & roles.UNWEIGHED:
                work.wanted.number[count] = tokens.form[place]
                count += 1
        start, first, work.by_text.token_end[text] = end, joined, joined
    return count


def _mark(forms: Forms, form: int, patterns: Trie, phrases: Trie) -> None:
    """Note what a new form may open, so that few tokens need a look at the tries."""
    role = forms.role[form] & ~roles.UNMARKED | situation_roles(forms, form, patterns)
    if opens_phrase(forms, form, phrases):
        role |= roles.OPENS_PHRASE
    forms.role[form] = role


def _weigh(size: int, source: Source, shared: Shared, work: Work) -> None:
    """Apply the rules, and fill in the results."""
    tokens, constants, by_text, batch = work.by_token, shared.constants, work.by_text, work.batch
    start = terms = sentences = suspects = 0
    for text in range(size):
        end = by_text.token_end[text]
        characters = batch.start[text], batch.start[text] + batch.length[text]
        texts.take_from_forms(tokens, start, end, shared.forms)
        length = texts.weigh_sentences(tokens, start, end, constants)
        if texts.add_up(tokens, start, length, constants, by_text, text):
            work.wanted.number[suspects] = text
            suspects += 1
        terms = texts.add_terms(tokens, start, end, work.by_term, terms)
        sentences = add_sentences(
            source, characters, tokens, (start, end), work.by_sentence, sentences
        )
        batch.term_end[text], batch.suspect_end[text] = terms, suspects
        start, by_text.sentence_end[text] = end, sentences


def _weigh_again(size: int, shared: Shared, work: Work) -> None:
    """Apply the rules to tokens whose roles and weights Python has set."""
    start = 0
    for text in range(size):
        texts.weigh_sentences(work.by_token, start, work.by_text.token_end[text], shared.constants)
        start = work.by_text.token_end[text]
