"""The steps of reading a batch. Between two of them, Python fills in what was new."""

from typing import NamedTuple

from connote import Ints, SentenceColumns, TermColumns, TextColumns, TokenColumns
from connote_texts.engine import roles
from connote_texts.engine.constants import Numbers
from connote_texts.engine.kernel import scan, texts
from connote_texts.engine.kernel.characters import Alphabet, Characters, Source
from connote_texts.engine.kernel.hashing import Table
from connote_texts.engine.kernel.scan import Chunks, Counts, Found, Scanner
from connote_texts.engine.kernel.situations import Tries, find_situations
from connote_texts.engine.kernel.spans import add_sentences
from connote_texts.engine.kernel.tokens import Forms, Pieces, add_pieces, join_phrases

INDEX, INSPECT, SCAN, JOIN, WEIGH, WEIGH_AGAIN = range(6)


class Batch(NamedTuple):
    """An element for each text."""

    character_end: Ints
    found_end: Ints


class Wanted(NamedTuple):
    """The numbers of the texts or the forms that a step leaves to Python."""

    number: Ints


class Work(NamedTuple):
    """All that the steps read and write."""

    constants: Numbers
    alphabet: Alphabet
    joined_words: Table
    """Without spaces: each start of a word, with 1 if it is a whole one."""
    phrases: Table
    """Each start of a phrase, with its form if it is a whole one."""
    patterns: Table
    """The same for situations."""
    tries: Tries
    forms: Forms
    known: Table
    chunks: Chunks
    pieces: Pieces
    counts: Counts
    characters: Characters
    batch: Batch
    found: Found
    wanted: Wanted
    by_text: TextColumns
    by_token: TokenColumns
    by_term: TermColumns
    by_sentence: SentenceColumns


def run(step: int, size: int, work: Work) -> int:
    """Take a step with a batch of `size` texts, and give the count that it gives."""
    source = Source(work.characters.code, work.alphabet.kind, work.alphabet.folded)
    scanner = Scanner(source, work.known, work.chunks, work.found, work.counts)
    if step == INDEX:
        scan.index(scanner)
        return 0
    if step == INSPECT:
        return _inspect(size, source, work)
    if step == SCAN:
        return _scan(size, scanner, work)
    if step == JOIN:
        return _join(size, work)
    if step == WEIGH:
        return _weigh(size, source, work)
    start = 0
    for text in range(size):
        texts.weigh_sentences(work.by_token, start, work.by_text.token_end[text], work.constants)
        start = work.by_text.token_end[text]
    return 0


def _inspect(size: int, source: Source, work: Work) -> int:
    """List the texts that may need cleaning as wanted."""
    start = count = 0
    for text in range(size):
        end = work.batch.character_end[text]
        if scan.needs_cleaning(source, start, end):
            work.wanted.number[count] = text
            count += 1
        start = end
    return count


def _scan(size: int, scanner: Scanner, work: Work) -> int:
    """Find the texts' chunks. Give 1 if the table of chunks was too small."""
    start = work.counts.found[0] = 0
    for text in range(size):
        end = work.batch.character_end[text]
        scan.scan(scanner, work.joined_words, start, end)
        start, work.batch.found_end[text] = end, work.counts.found[0]
    return int(scan.is_full(scanner))


def _join(size: int, work: Work) -> int:
    """Make the tokens, and list the phrases that have not been weighed yet as wanted."""
    tokens, first_found, start, count = work.by_token, 0, 0, 0
    for text in range(size):
        end = start
        for place in range(first_found, work.batch.found_end[text]):
            end = add_pieces(work.found, place, work.chunks, work.pieces, tokens, end)
        end = find_situations(tokens, start, end, work.forms, work.patterns, work.tries)
        end = join_phrases(tokens, start, end, work.forms, work.phrases)
        for form in tokens.form[start:end]:
            if work.forms.role[form] & roles.UNWEIGHED:
                work.wanted.number[count] = form
                count += 1
        first_found, start = work.batch.found_end[text], end
        work.by_text.token_end[text] = end
    return count


def _weigh(size: int, source: Source, work: Work) -> int:
    """Apply the rules, fill in the results, and give the number of terms."""
    tokens, constants, by_text = work.by_token, work.constants, work.by_text
    first_character = start = terms = sentences = 0
    for text in range(size):
        end, characters = by_text.token_end[text], (first_character, work.batch.character_end[text])
        texts.take_from_forms(tokens, start, end, work.forms)
        length = texts.weigh_sentences(tokens, start, end, constants)
        texts.add_up(tokens, start, length, constants, by_text, text)
        terms = texts.add_terms(tokens, start, end, work.by_term, terms)
        sentences = add_sentences(
            source, characters, tokens, (start, end), work.by_sentence, sentences
        )
        first_character, start, by_text.sentence_end[text] = characters[1], end, sentences
    return terms
