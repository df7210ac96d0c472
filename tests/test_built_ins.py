"""The built-in components pass the checks that any plugin's should."""

import shutil
from pathlib import Path

import attrs
import pytest

from connote import NetworkBuilder, language_of, testing
from connote.framework.registry import (
    LANGUAGE,
    MAPPER,
    REFINER,
    SCORER,
    SEEDER,
    SOURCE,
    WRITER,
    registry,
)

SAMPLES = Path(__file__).parent / "lexicons" / "sources" / "samples"


def built_in(kind):
    offers = sorted(registry().offers(kind).items())
    return [name for name, (offer, *_) in offers if offer.plugin.partition(" ")[0] == "connote"]


def make(kind, name, **options):
    return registry().get(kind, name)(**options)


def or_published(kind, *published):
    """Every built-in's name. Those that read a published file run only where there is data."""
    real = pytest.mark.real_data
    return [pytest.param(it, marks=real) if it in published else it for it in built_in(kind)]


@pytest.mark.parametrize("name", or_published(SOURCE, "ili", "wiktionary", "balkanet"))
def test_sources(name, tmp_path, monkeypatch):
    path = next(SAMPLES.glob(f"{name}*"), tmp_path / "triples.txt")
    (tmp_path / "triples.txt").write_text("bom SINONIMO_ADJ_DE ótimo\n", "utf-8")
    if name == "gatitos":
        monkeypatch.setattr("connote.data.fetch", lambda _: SAMPLES / "word-list.tsv")
        testing.check_source(make(SOURCE, name), language_of("ace"))
        return
    if name == "corpus":
        path.write_text("um dia bom\num dia mau\n" * 5)
    if name.startswith("kenet"):  # the published files would take a minute
        for member in "turkish_wordnet.xml", "english_wordnet_version_31.xml":
            shutil.copy(SAMPLES / "visdic.xml", tmp_path / member)
        monkeypatch.setattr("connote.data.fetch", lambda _: tmp_path)
    options = {"path": path} if "path" in attrs.fields_dict(registry().get(SOURCE, name)) else {}
    testing.check_source(make(SOURCE, name, **options), language_of("pt"))


@pytest.mark.parametrize(
    "name", or_published(SEEDER, "inquirer", "loughran-mcdonald", "sentilex", "vader")
)
def test_seeders(name, tmp_path):
    (path := tmp_path / "seeds.txt").write_text("bom 1\nmau -1\nmesa 0\n")
    file, network = make(SEEDER, "file", path=path), NetworkBuilder("mine", "en")
    for english, portuguese in ("good", "bom"), ("bad", "mau"), ("table", "mesa"):
        for word in network.word(english), network.word(portuguese, "pt"):
            network.sense(word, network.concept(f"mine:{english}", "a"), rank=0)
    options = {
        "file": {"path": path},
        "annotators": {"paths": (path, Path(shutil.copy(path, tmp_path / "second.txt")))},
        "sample": {"pool": file, "per_class": 1},
    }
    graph = testing.check_mapper(make(MAPPER, "senses"), network.build())
    testing.check_seeder(make(SEEDER, name, **options.get(name, {})), graph, language_of("pt"))


@pytest.mark.parametrize("scorer", built_in(SCORER))
@pytest.mark.parametrize("mapper", built_in(MAPPER))
def test_every_scorer_on_every_mapper(mapper, scorer):
    graph = testing.check_mapper(make(MAPPER, mapper))
    scores = testing.check_scorer(make(SCORER, scorer), graph)
    great, awful, moss = (graph.find(it, language_of("en")) for it in ("great", "awful", "moss"))
    assert scores.score[great].min() > 0 > scores.score[awful].max()
    assert set(scores.polarity[moss]) == {"unknown"}


@pytest.mark.parametrize("name", built_in(REFINER))
def test_refiners(name):
    testing.check_refiner(make(REFINER, name))


@pytest.mark.parametrize("name", built_in(WRITER))
def test_writers(name):
    writer, lexicon = make(WRITER, name), testing.sample_lexicon()
    if getattr(writer, "by_concept", False):
        ids = [f"pwn30:{number:08}-a" for number in range(len(lexicon))]
        keys = {"same_concepts": ids, "gloss": lexicon.rows.words}
        lexicon = attrs.evolve(lexicon, rows=attrs.evolve(lexicon.rows, keys=keys))
    written = testing.check_writer(writer, lexicon)
    is_binary = getattr(writer, "binary", False)
    assert written.startswith(writer.signature) if is_binary else "awful" in written


def test_languages():
    for code in built_in(LANGUAGE):
        testing.check_language(language_of(code))
