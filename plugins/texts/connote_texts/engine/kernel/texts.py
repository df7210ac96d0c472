"""From the numbers of some texts' words to their terms and scores."""

from typing import NamedTuple

from connote import Floats, Ints
from connote_texts.engine import roles
from connote_texts.engine.constants import Constants
from connote_texts.engine.kernel.context import weigh_in_context
from connote_texts.engine.kernel.sentence import Sentence

NONE = -1
_CAPITALS = roles.CAPITALISED | roles.MAYBE_A_NOUN


class Words(NamedTuple):
    """Columns with an element for each word of the vocabulary."""

    role: Ints
    weight: Floats
    key: Ints
    """A hash of its spelling as a part of phrases."""
    lemma_key: Ints
    """The same for its lemma, or 0 if it is not inflected."""
    opens: Ints
    """Its node in the trie of phrases, or 0 if it opens none."""
    lemma_opens: Ints


class Trie(NamedTuple):
    """Columns with an element for each node. A node's children stand together, as a hash table."""

    key: Ints
    """0 in a free place."""
    first_child: Ints
    mask: Ints
    """The size of the children's table, which is a power of two, less one."""
    word: Ints
    """The phrase that ends here, as a word of the vocabulary, or NONE."""


class Tokens(NamedTuple):
    """Columns with an element for each word of the texts, once phrases are joined."""

    word: Ints
    role: Ints
    weight: Floats
    notes: Ints


class Results(NamedTuple):
    """What is found of each text, and its tokens and terms in a row."""

    score: Floats
    is_known: Ints
    token_end: Ints
    term_end: Ints
    token: Ints
    term_word: Ints
    term_weight: Floats
    term_notes: Ints


def read(
    numbers: Ints,
    ends: Ints,
    words: Words,
    trie: Trie,
    constants: Constants,
    tokens: Tokens,
    results: Results,
) -> None:
    """Fill in the results of the texts whose words' numbers run up to each of the `ends`.

    A score is the weights' sum, over their total size and a little for each token. Both add up over
    sentences, so a text's score lies between its sentences', and doesn't drift with length.
    """
    start, token_end, term_end = 0, 0, 0
    for text in range(len(ends)):
        size = _join_phrases(numbers[start : ends[text]], words, trie, tokens)
        length = _weigh_sentences(tokens, size, constants)
        start, first_token, first_term = ends[text], token_end, term_end
        known, total, extent = 0, 0.0, 0.0
        for place in range(size):
            role, weight = tokens.role[place], tokens.weight[place]
            if not role & roles.PUNCTUATION:
                results.token[token_end] = tokens.word[place]
                token_end += 1
                known += role & roles.KNOWN != 0
            if weight != 0:
                results.term_word[term_end] = tokens.word[place]
                results.term_weight[term_end] = weight
                results.term_notes[term_end] = tokens.notes[place]
                term_end, total, extent = term_end + 1, total + weight, extent + abs(weight)
        is_known = known > 0 and known >= constants.least_known * (token_end - first_token)
        term_end = term_end if is_known else first_term
        results.score[text] = total / (extent + constants.dilution * max(length, 1))
        results.is_known[text] = int(is_known)
        results.token_end[text], results.term_end[text] = token_end, term_end


def _weigh_sentences(tokens: Tokens, size: int, constants: Constants) -> int:
    """Apply the rules to each sentence. Give the sum of the sentences' lengths."""
    start, length, present = 0, 0, 0
    for place in range(size):
        role = tokens.role[place]
        present |= role
        if role & roles.STOP or place == size - 1:
            end = place + 1
            words = place - start if role & roles.STOP else end - start
            if words:
                length += max(words, constants.shortest_sentence)
                sentence = Sentence(
                    tokens.role[start:end], tokens.weight[start:end], tokens.notes[start:end]
                )
                weigh_in_context(sentence, present, constants)
            start, present = end, 0
    return length


def _join_phrases(numbers: Ints, words: Words, trie: Trie, tokens: Tokens) -> int:
    """Fill in a text's tokens, with the longest phrase at each place as one. Give their number."""
    size = start = 0
    while start < len(numbers):
        word, end, role = numbers[start], start + 1, 0
        if words.opens[word] or words.lemma_opens[word]:
            word, end, role = _longest_phrase(numbers, start, words, trie)
        tokens.word[size], tokens.role[size] = word, role | words.role[word]
        tokens.weight[size], tokens.notes[size] = words.weight[word], 0
        size, start = size + 1, end
    return size


def _longest_phrase(numbers: Ints, start: int, words: Words, trie: Trie) -> tuple[int, int, int]:
    """Its word, its end and the roles that it has from its parts; or else the word at `start`.

    Each part may stand as it is typed or as its lemma, whose negation the phrase then takes over.
    """
    first = numbers[start]
    word, end, role = first, start + 1, 0
    for node, denied in ((words.opens[first], 0), (words.lemma_opens[first], words.role[first])):
        place = start + 1
        while node and place < len(numbers):
            part, place = numbers[place], place + 1
            child = slot(trie, node, words.key[part])
            if not trie.key[child] and words.lemma_key[part]:
                child, denied = slot(trie, node, words.lemma_key[part]), denied | words.role[part]
            node = child if trie.key[child] else 0
            if node and trie.word[node] != NONE and place > end:
                word, end, role = trie.word[node], place, denied & roles.SELF_DENIED
                if not words.role[word] & roles.CORRECTED:
                    role |= words.role[first] & words.role[part] & _CAPITALS
    return word, end, role


def slot(trie: Trie, node: int, key: int) -> int:
    """Where the node's child with a key stands, or else the free place where it would."""
    first, mask = trie.first_child[node], trie.mask[node]
    offset = key & mask
    while trie.key[first + offset] and trie.key[first + offset] != key:
        offset = offset + 1 & mask
    return int(first + offset)
