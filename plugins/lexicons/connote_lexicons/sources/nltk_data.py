"""The wordnets that NLTK publishes."""

from connote.data import Resource, github


def _corpus(stem: str, md5: str, name: str, licence: str, citation: str, *aliases: str) -> Resource:
    commit = "5db857e6f7df11eabb5e5665836db9ec8df07e28"
    return Resource(
        name=name,
        filename=f"{stem}.zip",
        origin=github("nltk/nltk_data", commit, f"packages/corpora/{stem}.zip"),
        checksum=f"md5:{md5}",
        licence=licence,
        citation=citation,
        aliases=aliases,
        hint=f"`python -m nltk.downloader {stem}` also gets it, as does conda-forge's nltk_data.",
    )


WORDNET = _corpus(
    "wordnet",
    "b3f38606f626e54c6f060548546f71f0",
    "Princeton WordNet 3.0",
    "WordNet licence",
    "Fellbaum (ed.), 1998. WordNet: An Electronic Lexical Database.",
)
OMW = _corpus(
    "omw-1.4",
    "e2acd8d3aa9c7c3dca4d8d4d169a29b8",
    "Open Multilingual Wordnet 1.4",
    "each wordnet its own",
    "Bond and Paik, 2012. A Survey of WordNets and their Licenses.",
    "omw-2.0.zip",
)
EXTENDED_OMW = _corpus(
    "extended_omw",
    "8cc3931b20fdc2a2fe1ed9d42567d51b",
    "Wiktionary's words on WordNet",
    "CC BY-SA 3.0",
    "Bond and Foster, 2013. Linking and Extending an Open Multilingual Wordnet.",
)
