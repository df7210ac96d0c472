"""The positive and negative words, for tools that have no neutral class and ignore case."""

from connote import ConnoteError, Entry, Language, Polarity, Rows

_DOTLESS_AND_DOTTED = "Iİ"
"""The capitals that Turkish and its relatives lower-case otherwise than Python does."""


def polar_words(rows: Rows, language: Language) -> dict[str, Entry]:
    """The polar entries, by their folded words.

    Of words that differ in case alone, the lower-case one decides, even if it is neutral: a text's
    *turkey* mustn't get the score of *Turkey*.
    """
    polar = (Polarity.POSITIVE, Polarity.NEGATIVE)
    places, polarities = language.fold_all(rows.words), rows.scores.polarity.tolist()
    found = {word: rows.entry(it) for word, it in places.items() if polarities[it] in polar}
    if not found:
        raise ConnoteError(
            "No word is positive or negative, and this format holds no others. Use tsv or csv."
        )
    return found


def lower_case_scores(rows: Rows, language: Language) -> dict[str, float]:
    """The polar words' scores, under each form that `str.lower` makes of them in a text.

    It turns a sentence's first word *İyi* into *i̇yi*, with a dot of its own, and not into *iyi*.
    """
    scores = {word: entry.score or 0.0 for word, entry in polar_words(rows, language).items()}
    taken = language.fold_all(rows.words)
    for capital in _DOTLESS_AND_DOTTED:
        small = language.fold(capital)
        for word in [word for word in scores if word.startswith(small)]:
            if (lowered := capital.lower() + word.removeprefix(small)) not in taken:
                scores[lowered] = scores[word]
    # The readers split lines at some of Unicode's other spaces too.
    return {" ".join(word.split()): score for word, score in scores.items() if word.strip()}
