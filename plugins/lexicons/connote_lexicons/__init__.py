"""The sources, which read wordnets and dictionaries; the mappers; and `explain` and `review`."""

from collections.abc import Iterable

from connote import Command, LexiconSource, RelationMapper, hookimpl

# Each hook imports its own components, so that a command loads only the kinds that it uses.


@hookimpl
def connote_lexicon_sources() -> Iterable[type[LexiconSource]]:
    from connote_lexicons.sources import gatitos, word_list  # isort: skip
    from connote_lexicons.sources import (
        aberto,
        ili,
        lmf,
        mythes,
        omw,
        triples,
        visdic,
        wikcionario,
        wiktextract,
        wndb,
    )
    from connote_lexicons.sources.distributional import corpus, vectors

    yield from (wndb.Wndb, omw.Omw, omw.Wiktionary, ili.Ili)
    yield from (visdic.Visdic, visdic.Kenet, visdic.KenetEnglish, visdic.Balkanet)
    yield from (triples.Triples, triples.Papel, wikcionario.Wikcionario, aberto.DicionarioAberto)
    yield from (corpus.Corpus, vectors.Vectors)
    yield from (lmf.Lmf, wiktextract.Wiktextract, mythes.Mythes)
    yield from (gatitos.Gatitos, word_list.WordList)


@hookimpl
def connote_relation_mappers() -> Iterable[type[RelationMapper]]:
    from connote_lexicons.mappers import dictionary, senses, word_pairs

    yield from (senses.Senses, word_pairs.WordPairs, dictionary.Dictionary)


@hookimpl
def connote_commands() -> Iterable[Command]:
    yield Command(
        "explain",
        "Show why a word has its polarity.",
        "connote_lexicons.inspection.explain_command",
    )
    yield Command(
        "review",
        "Write the words most worth checking or translating, as a sheet to fill in.",
        "connote_lexicons.inspection.review_command",
    )
