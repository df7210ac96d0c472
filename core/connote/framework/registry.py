"""Loading plugins, and finding what they provide by name."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from importlib.metadata import Distribution, entry_points
from pathlib import Path
from typing import Any, NamedTuple

import attrs
import pluggy

from connote.errors import ConnoteError, PluginError, PluginWarning, did_you_mean
from connote.framework import components, hooks
from connote.framework.dimension import Dimension
from connote.framework.writer_contract import Writer
from connote.model.language import Language
from connote.model.language_tags import language_subtag


class Kind(NamedTuple):
    """A sort of thing that plugins provide."""

    noun: str
    hook: str
    contract: type
    method: str = ""
    """The one that a component must have. Empty for what is no component."""


SOURCE = Kind("source", "connote_lexicon_sources", components.LexiconSource, "read")
MAPPER = Kind("mapper", "connote_relation_mappers", components.RelationMapper, "map")
SEEDER = Kind("seeder", "connote_seed_generators", components.SeedGenerator, "seeds")
SCORER = Kind("scorer", "connote_scorers", components.Scorer, "score")
REFINER = Kind("refiner", "connote_refiners", components.Refiner, "refine")
TEXT_RULES = Kind("text rule set", "connote_text_rules", components.TextRules, "reader")
RATER = Kind("rater", "connote_raters", components.Rater, "rate")
WRITER = Kind("writer", "connote_writers", Writer, "write")
DOWNLOADER = Kind("downloader", "connote_downloaders", components.Downloader, "download")
LANGUAGE = Kind("language", "connote_languages", Language)
DIMENSION = Kind("dimension", "connote_dimensions", Dimension)
EXPERIMENT = Kind("experiment", "connote_experiments", Path)
COMMAND = Kind("command", "connote_commands", components.Command)
COMPONENT_KINDS = (SOURCE, MAPPER, SEEDER, SCORER, REFINER, TEXT_RULES, RATER, WRITER, DOWNLOADER)
KINDS = (*COMPONENT_KINDS, LANGUAGE, DIMENSION, EXPERIMENT, COMMAND)

UNDETERMINED = "und"
"""ISO 639's code for no language in particular. Every recipe inherits from this language's."""


class Offer(NamedTuple):
    """Something that a plugin provides."""

    item: Any
    plugin: str
    module: str
    """Where its hook is defined."""


class Registry:
    """The plugins at hand. One that is broken gets a `PluginWarning`, and the rest go on."""

    def __init__(self) -> None:
        self._manager = pluggy.PluginManager("connote")
        self._manager.add_hookspecs(hooks)
        self._offers: dict[Kind, dict[str, list[Offer]]] = {}
        self.distributions: dict[str, Distribution | None] = {}
        """The distribution that installed each plugin, by the name of its top package."""

    def load_entry_points(self) -> None:
        """Load the installed plugins one by one, since pluggy's own loader stops at a failure."""
        for entry in sorted(entry_points(group="connote"), key=lambda e: (e.value, e.name)):
            name = f"{entry.dist.name} ({entry.value})" if entry.dist else entry.value
            with skipped_if_broken(name):
                self.add(entry.load(), name)
                self.distributions[entry.module.partition(".")[0]] = entry.dist

    def add(self, plugin: object, name: str) -> None:
        """Register a module or object that implements hooks."""
        known = [kind.hook for kind in KINDS]
        for attribute in dir(plugin):
            marked = self._manager.parse_hookimpl_opts(plugin, attribute)
            hook = (marked and marked.get("specname")) or attribute
            if marked is not None and hook not in known:
                raise PluginError(f"connote has no hook '{hook}'.{did_you_mean(hook, known)}")
            if marked is None and hook in known and callable(getattr(plugin, hook)):
                raise PluginError(f"'{hook}' lacks the decorator @connote.hookimpl.")
        try:
            self._manager.register(plugin, name)
        except pluggy.PluginValidationError:
            self._manager.unregister(plugin, name)  # pluggy keeps the hooks before the bad one
            raise
        self._forget()

    def remove(self, plugin: object) -> None:
        """Undo `add`."""
        self._manager.unregister(plugin)
        self._forget()

    def offers(self, kind: Kind) -> dict[str, list[Offer]]:
        """Everything of a kind, by name. Two offers under one name are a clash."""
        if kind not in self._offers:
            found = self._offers[kind] = {}
            for hook in getattr(self._manager.hook, kind.hook).get_hookimpls():
                with skipped_if_broken(f"{hook.plugin_name}, in {kind.hook},"):
                    for name, item in [(_name(item, kind), item) for item in hook.function()]:
                        found.setdefault(name, []).append(
                            Offer(item, hook.plugin_name, hook.function.__module__)
                        )
        return self._offers[kind]

    def get(self, kind: Kind, name: str) -> Any:
        """The component's class, or the language, experiment or command, that has this name."""
        offers = self.offers(kind)
        if name not in offers:
            hint = did_you_mean(name, offers) or f" There are: {', '.join(sorted(offers))}."
            raise ConnoteError(f"There is no {kind.noun} named '{name}'.{hint}")
        if len(offers[name]) > 1:
            plugins = " and ".join(offer.plugin for offer in offers[name])
            raise PluginError(f"{plugins} each have a {kind.noun} named '{name}'. Uninstall one.")
        return offers[name][0].item

    def find_language(self, name: str) -> Language | None:
        """The language meant by a code (`tr`, `tur`), a tag (`pt-BR`) or a name, in any case."""
        codes = self._language_codes
        code = codes.get(name.lower()) or codes.get(language_subtag(name) or "")
        return self.get(LANGUAGE, code) if code else None

    def language(self, name: str) -> Language:
        """Like `find_language`, but an unknown language is an error."""
        if language := self.find_language(name):
            return language
        offers = self.offers(LANGUAGE).values()
        large = [offer.item for offer, *_ in offers if (offer.item.size or 0) >= 1000]
        hint = did_you_mean(name, [word for it in large for word in (it.code, it.name)])
        raise ConnoteError(
            f"There is no language '{name}'.{hint or did_you_mean(name, self._language_codes)} "
            "`connote languages` lists them; for any other, give its dictionary with --lexicon."
        )

    @cached_property
    def _language_codes(self) -> dict[str, str]:
        languages = [offer.item for offer, *_ in self.offers(LANGUAGE).values()]
        codes = {name.lower(): it.code for it in languages for name in (it.name, *it.aliases)}
        return codes | {language.code.lower(): language.code for language in languages}

    def _forget(self) -> None:
        self._offers.clear()
        vars(self).pop("_language_codes", None)


@cache
def registry() -> Registry:
    """The installed plugins, loaded on first use."""
    installed = Registry()
    installed.load_entry_points()
    return installed


def offers_of(kind: Kind) -> dict[str, list[Offer]]:
    """All that plugins offer of one of `KINDS`, by name, with who offers it."""
    return registry().offers(kind)


def installed(*contracts: Any) -> list[Any]:
    """What plugins offer for some contracts: classes for `Scorer`, objects for `Language`."""
    kinds = [kind for kind in KINDS if kind.contract in contracts]
    return [offer.item for kind in kinds for offer, *_ in offers_of(kind).values()]


def language_of(code: str) -> Language:
    """The language with this code or name. One that no plugin knows has the plainest grammar."""
    return registry().find_language(code) or Language(code=code, name=code)


@contextmanager
def skipped_if_broken(plugin: str) -> Iterator[None]:
    """Turn a failure in a plugin that nobody asked for into a warning."""
    try:
        yield
    except (Exception, SystemExit) as error:
        reason = str(error) if isinstance(error, PluginError) else repr(error)
        message = f"Plugin {plugin} is left out: {' '.join(reason.split())}"
        warnings.warn(message, PluginWarning, stacklevel=3)


def _name(item: Any, kind: Kind) -> str:
    """The name under which `item` is offered, if it is what its hook should give."""
    if kind is LANGUAGE and isinstance(item, Language):
        if not all(isinstance(it, str) for it in (item.code, item.name, *item.aliases)):
            raise PluginError("A Language's code, name and aliases are strings.")
        return item.code
    if kind is DIMENSION and isinstance(item, Dimension):
        return item.name
    if kind is EXPERIMENT and isinstance(item, Path):
        return item.stem
    if kind is COMMAND and isinstance(item, components.Command):
        if not all(isinstance(it, str) for it in item):
            raise PluginError("A Command's name, summary and module are strings.")
        return item.name
    if kind not in COMPONENT_KINDS:
        raise PluginError(f"{item!r:.60} is not a {kind.contract.__name__}.")
    name, method = getattr(item, "name", None), getattr(item, kind.method, None)
    if isinstance(item, type) and attrs.has(item) and isinstance(name, str) and callable(method):
        return name
    raise PluginError(
        f"{item!r:.60} is not a {kind.noun}, "
        f"which is an attrs class with a `name` and a method `{kind.method}`."
    )
