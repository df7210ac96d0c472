"""Recipes: which components make a lexicon, read from a language's default and a TOML file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs
import tomli

from connote import data
from connote.building import manifest
from connote.building.dimensions import Asked, name_or_path
from connote.data.contents import HEAD_BYTES, StrPath, head_of
from connote.errors import ConnoteError
from connote.framework.components import (
    LexiconSource,
    Refiner,
    RelationMapper,
    Scorer,
    SeedGenerator,
    TextRules,
)
from connote.framework.optional import ClaimsFiles, ClaimsWithOptions
from connote.framework.options import structure, unstructure
from connote.framework.registry import SEEDER, SOURCE, UNDETERMINED, registry, skipped_if_broken
from connote.model.language import Language
from connote.tables import TableOptions, decode

TomlTable = dict[str, Any]

_LANGUAGE_KEY = re.compile(rb"(?m)^[^\t,;\n]{0,3} *language *=")  # perhaps after a byte-order mark


def default_text_rules() -> TextRules:
    """The rules for texts that every recipe inherits."""
    rules: TextRules = structure(default_table(None)["texts"], TextRules, "texts", Path())
    return rules


@attrs.frozen(kw_only=True)
class Recipe:
    """Everything that decides a lexicon."""

    language: Language
    lexicons: tuple[LexiconSource, ...] = attrs.field(validator=attrs.validators.min_len(1))
    mapper: RelationMapper
    seeds: SeedGenerator
    scorer: Scorer
    refiners: tuple[Refiner, ...] = ()
    corrections: Path | tuple[Path, ...] | None = None
    """Where several files correct a word, the last one counts."""
    corrections_table: TableOptions | None = None
    """How to read the corrections, where their file leaves it in doubt."""
    texts: TextRules = attrs.field(factory=default_text_rules)
    dimensions: tuple[Asked, ...] | None = None
    """What to rate besides polarity: names, tables of seeds, or dimensions spelled out."""

    @property
    def correction_files(self) -> tuple[Path, ...]:
        """Its files of corrections, whether it names none, one or several."""
        return (self.corrections,) if isinstance(self.corrections, Path) else self.corrections or ()

    @property
    def is_default(self) -> bool:
        """Whether naming its language gives just this recipe."""

        def as_table(part: Any) -> Any:
            if isinstance(part, list):
                return list(map(as_table, part))
            return {"name": part} if isinstance(part, str) else part

        default = default_table(self.language)
        stated = unstructure(attrs.asdict(self, recurse=False), defaults=False)
        is_known = registry().find_language(stated.pop("language")) is not None
        return is_known and all(part == as_table(default.get(key)) for key, part in stated.items())

    @property
    def lexicon_parts(self) -> list[object]:
        """All that decides the rows' polarities, which rules for texts and dimensions don't."""
        parts = attrs.asdict(self, recurse=False)
        del parts["language"], parts["texts"]
        if not self.corrections:  # whose columns they tell apart
            del parts["dimensions"]
        return list(parts.values())


def read_recipe(
    target: StrPath,
    *,
    lexicons: Iterable[StrPath] = (),
    seeds: StrPath | SeedGenerator | None = None,
    scorer: str | Scorer | None = None,
    corrections: StrPath | Sequence[StrPath] | None = None,
    dimensions: Iterable[Asked] = (),
    settings: Mapping[str, Any] | None = None,
) -> Recipe:
    """The recipe of a language or in a TOML file, with changes.

    `lexicons` are files to add. `seeds` is a file or a seeder's name. `settings` are single
    options, such as `{"scorer.steps": 20}`. Paths given here start from the current folder.
    A manifest is refused if a file that it still uses has changed.
    """
    added = [source_for(Path(path)) for path in lexicons]
    if is_recipe_file(target):
        table, folder = read_toml(Path(target)), Path(target).parent
    else:
        table, folder = {"language": os.fspath(target)}, Path()
    record = table.pop("manifest", None)
    table.pop("output", None)  # `read_output`'s part
    if seeds is not None:
        table["seeds"] = _seeder(seeds)
    if scorer is not None and _name(table.get("scorer")) != scorer:
        table["scorer"] = scorer
    if corrections:
        several = [corrections] if isinstance(corrections, str | os.PathLike) else corrections
        files = [Path(file).absolute() for file in several]
        table["corrections"] = files if files[1:] else files[0]
    if asked := [name_or_path(item, Path()) for item in dimensions]:
        table["dimensions"] = [_anchored(it) if isinstance(it, Path) else it for it in asked]
    if added and "lexicons" not in table and isinstance(name := table.get("language"), str):
        table["lexicons"] = default_table(registry().find_language(name))["lexicons"]
    recipe = recipe_from(table, folder, settings)
    if not recipe.language.usable and table.keys().isdisjoint(("lexicons", "seeds", "corrections")):
        raise ConnoteError(
            f"connote has only {recipe.language.size} words of {recipe.language.name}, too few for "
            "a lexicon. Bring a word list with --lexicon FILE: a table of English words and their "
            f"translations. `connote review {recipe.language.code} --translate` starts one."
        )
    if record is not None:
        manifest.verify(record, Path(target), recipe, recipe.language)
    return attrs.evolve(recipe, lexicons=(*recipe.lexicons, *added))


def recipe_from(
    table: TomlTable, folder: Path, settings: Mapping[str, Any] | None = None
) -> Recipe:
    """The recipe that a table describes, with what it leaves out inherited from its language."""
    name = table.get("language")
    if not isinstance(name, str):
        raise ConnoteError('A recipe starts with its language, such as `language = "tr"`.')
    # A language that no plugin knows is welcome if it brings lexicons, and otherwise a typing slip.
    welcome = "lexicons" in table and re.fullmatch("[A-Za-z][A-Za-z0-9_ -]*", name)
    find = registry().find_language if welcome else registry().language
    default = default_table(find(name))
    spelled_out = _copied({**default, **table})
    if isinstance(
        spelled_out["texts"], dict
    ):  # `[texts]` may set constants without naming the rules
        spelled_out["texts"].setdefault("name", _name(default["texts"]))
    for path, value in (settings or {}).items():
        set_option(spelled_out, path, value)
    own_refiners = "refiners" in table or any(p.startswith("refiners") for p in settings or ())
    if not own_refiners and not _same_method(spelled_out, default):
        del spelled_out["refiners"]
    if isinstance(asked := spelled_out.get("dimensions"), list):
        spelled_out["dimensions"] = [name_or_path(item, folder) for item in asked]
    recipe: Recipe = structure(spelled_out, Recipe, "", folder)
    return recipe


def default_table(language: Language | None) -> TomlTable:
    """A language's default recipe, whole."""
    base, own = registry().language(UNDETERMINED).recipe, language.recipe if language else {}
    table = {**base, **own}
    if "refiners" not in own and not _same_method(table, base):
        table["refiners"] = []
    return table


def is_recipe_file(target: StrPath) -> bool:
    """Does a target name a file, and not a language?"""
    path = Path(target)
    if path.suffix or path.name != os.fspath(target):
        return True
    return path.is_file() and not registry().find_language(path.name)


def is_lexicon_file(target: StrPath) -> bool:
    """Does a target name a file that is no recipe? A pipe can't be looked into, and is a recipe."""
    path = Path(target)
    return path.is_file() and is_recipe_file(target) and not _holds_recipe(path)


def _holds_recipe(path: Path) -> bool:
    """Whether a file is a recipe, by its name or its content."""
    with suppress(ConnoteError):
        return path.suffix.lower() == ".toml" or bool(_LANGUAGE_KEY.search(head_of(path)))
    return False


def read_toml(path: Path) -> TomlTable:
    """The table in a TOML file."""
    try:
        return tomli.loads(decode(data.read_bytes(path), "cp1252", path))
    except (tomli.TOMLDecodeError, RecursionError) as error:
        raise ConnoteError(f"{path} is not valid TOML: {error}") from error


def parse_setting(text: str) -> tuple[str, Any]:
    """Split `scorer.steps=20`. The value is TOML if it can be, and otherwise text.

    >>> parse_setting("scorer.steps=20"), parse_setting("scorer.order=level")
    (('scorer.steps', 20), ('scorer.order', 'level'))
    """
    path, equals, value = (part.strip() for part in text.partition("="))
    if not (path and equals):
        raise ConnoteError(f"'{text}' sets nothing. Write it like scorer.damping=0.9.")
    try:
        return path, tomli.loads(f"value = {value}")["value"]
    except tomli.TOMLDecodeError:
        return path, value


def source_for(path: Path) -> LexiconSource:
    """The source that claims a file's format, set to read it."""
    head = b""
    packed = path.name.endswith((".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"))
    if not (path.is_dir() or (packed and len(data.members(path)) > 1)):
        with data.open_binary(path) as file:
            head = file.read(HEAD_BYTES)
        if not head:
            raise ConnoteError(f"{path} is empty.")
    offers = sorted(registry().offers(SOURCE).items())
    readers = {name: it for name, (it, *_) in offers if issubclass(it.item, ClaimsFiles)}
    claims = []
    for name, (reader, plugin, _) in readers.items():
        with skipped_if_broken(f"{plugin}, in {name}.claims,"):
            claims += [name] if reader.claims(path, head) else []
    if len(claims) != 1:
        problem = f"could be {' or '.join(claims)}" if claims else f"is not {', '.join(readers)}"
        advice = "Name its source in a recipe" if head else "Give the one file in it to read"
        raise ConnoteError(f"The format of {path} {problem}. {advice}.")
    kind = registry().get(SOURCE, claims[0])
    options = kind.claimed_with if isinstance(kind, ClaimsWithOptions) else {}
    source: LexiconSource = kind(path=path, **options)
    return source


def file_seeder() -> str:
    """The name of the seeder that says that it `reads_tables`, and so takes a user's file."""
    offers = registry().offers(SEEDER).items()
    able = [name for name, (it, *_) in offers if vars(it.item).get("reads_tables")]
    if len(able) != 1:
        raise ConnoteError(f"{len(able)} installed seeders read tables. Name one in a recipe.")
    return able[0]


def _copied(value: Any) -> Any:
    """A copy of the tables and lists, which settings may change. Components stay the same ones."""
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return list(map(_copied, value)) if isinstance(value, list) else value


def _seeder(seeds: StrPath | SeedGenerator) -> Any:
    if not isinstance(seeds, str | os.PathLike):
        return seeds
    if seeds in registry().offers(SEEDER) and not Path(seeds).is_file():
        return {"name": seeds}
    return {"name": file_seeder(), "path": Path(seeds).absolute()}


def _name(component: Any) -> Any:
    if isinstance(component, Mapping):
        return component.get("name")
    return getattr(component, "name", component)


def _same_method(table: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Refiners are made for their mapper and scorer, and would blur a published method."""
    return all(_name(table[part]) == _name(other[part]) for part in ("mapper", "scorer"))


def set_option(table: TomlTable, path: str, value: Any) -> None:
    """Set a dotted option. An item of a list goes by its place from 0, or by its name."""
    *parents, last = path.split(".")
    inside: Any = table
    for step in parents:
        key: str | int = step
        if isinstance(inside, list):
            names = [_name(item) for item in inside]
            key = names.index(step) if step in names else int(step) if step.isdecimal() else -1
            if not 0 <= key < len(inside):
                raise ConnoteError(f"Can't set {path}: '{step}' is none of {', '.join(names)}.")
        elif isinstance(inside, dict):
            inside.setdefault(key, {})
        else:
            break
        if isinstance(inside[key], str) and parents != ["language"]:
            inside[key] = {"name": inside[key]}
        inside = inside[key]
    if not isinstance(inside, dict):
        raise ConnoteError(f"Can't set {path}: {'.'.join(parents)} is not a table.")
    if last == "name" and inside.get("name") != value:
        inside.clear()  # the options were another component's
    inside[last] = _anchored(value) if last in ("path", "paths", "corrections") else value


def _anchored(value: Any) -> Any:
    """Paths in a setting start from the current folder, and not from the file's."""
    if isinstance(value, list | tuple):
        return [_anchored(item) for item in value]
    return Path(value).expanduser().absolute() if isinstance(value, str | Path) else value
