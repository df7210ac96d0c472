"""The built-in languages, with their grammars and analysers, and `connote languages`."""

from collections.abc import Iterable

from connote import Command, Language, hookimpl


@hookimpl
def connote_languages() -> Iterable[Language]:
    from connote_languages.catalogue import languages

    return languages()


@hookimpl
def connote_commands() -> Iterable[Command]:
    yield Command("languages", "List the languages, with their sizes.", "connote_languages.command")
