"""The built-in sources, mappers, languages, writers and downloader, and their commands."""

from collections.abc import Iterable

from connote import Command, Downloader, Language, LexiconSource, RelationMapper, Writer, hookimpl

# Each hook imports its own components, so that a command loads only the kinds that it uses.


@hookimpl
def connote_lexicon_sources() -> Iterable[type[LexiconSource]]:
    from connote_lexicons.readers import gatitos, word_list  # isort: skip
    from connote_lexicons.readers import (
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
    from connote_lexicons.readers.distributional import corpus, vectors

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
def connote_languages() -> Iterable[Language]:
    from connote_lexicons.languages import languages

    return languages()


@hookimpl
def connote_writers() -> Iterable[type[Writer]]:
    from connote_lexicons.writers import WRITERS

    return WRITERS


@hookimpl
def connote_downloaders() -> Iterable[type[Downloader]]:
    from connote_lexicons.downloading import LikePip

    return [LikePip]


@hookimpl
def connote_commands() -> Iterable[Command]:
    here = "connote_lexicons.commands"
    yield Command("languages", "List the languages, with their sizes.", f"{here}.languages")
    yield Command("init", "Print a commented recipe.", f"{here}.init")
    yield Command("plugins", "List the installed components and their options.", f"{here}.plugins")
    yield Command("data", "List, fetch or clear data files.", f"{here}.data")
