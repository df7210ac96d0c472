"""Where each sentence of a text starts and ends."""

from connote import SentenceColumns, TokenColumns
from connote_texts.engine import roles
from connote_texts.engine.kernel import characters as kinds
from connote_texts.engine.kernel.characters import Source, after, kind_at


def add_sentences(
    source: Source,
    characters: tuple[int, int],
    tokens: TokenColumns,
    places: tuple[int, int],
    sentences: SentenceColumns,
    count: int,
) -> int:
    """Put the sentences of a text, by its characters and its tokens, after the first `count`.

    They cover all but the spaces between them: a stretch without a word belongs to a neighbour, and
    a text without a word is one sentence. Give the new count. Offsets become the text's own.
    """
    origin, end = characters
    start, stop, token_end, has_word = origin, origin, 0, False
    for place in range(places[0], places[1]):
        role = tokens.role[place]
        if role & roles.STOP and has_word and (not token_end or tokens.start[place] <= stop):
            stop, token_end = after(source, tokens.end[place], end, kinds.CLOSES), place + 1
        elif not role & roles.PUNCTUATION:
            if token_end:
                stop = min(stop, tokens.start[place])
                _set(sentences, count, _trimmed(source, start, stop), origin, token_end)
                start, token_end, count = stop, 0, count + 1
            has_word = True
    _set(sentences, count, _trimmed(source, start, end), origin, places[1])
    for place in range(places[0], places[1]):
        tokens.start[place] -= origin
        tokens.end[place] -= origin
    return count + 1


def _trimmed(source: Source, start: int, end: int) -> tuple[int, int]:
    while end > start and kind_at(source, end - 1) & kinds.SPACE:
        end -= 1
    return after(source, start, end, kinds.SPACE), end


def _set(
    sentences: SentenceColumns, place: int, span: tuple[int, int], origin: int, token_end: int
) -> None:
    sentences.start[place], sentences.end[place] = span[0] - origin, span[1] - origin
    sentences.token_end[place] = token_end
