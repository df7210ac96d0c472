"""A lexicon knows where it came from, whatever happens to it."""

import math
from pathlib import Path

import attrs
import pytest

import connote
from connote import Fit, Work

pytestmark = pytest.mark.usefixtures("toy")


@attrs.frozen
class Rated:
    """Seeds that a model gave, after a published list."""

    name = "rated"
    by_model = True

    def seeds(self, graph, language):
        values = {"good": 1, "bad": -1, "secret": 1}
        return [connote.Seed(word, value, "qaa") for word, value in values.items()]

    def credits(self, language):
        return [Work('A "list"', "CC0", "Öz, 2020.\tTitle.")]


@pytest.mark.parametrize("suffix", ["tsv", "csv", "xlsx", "jsonl"])
def test_a_file_keeps_it(install, suffix):
    install(seed_generators=[Rated])
    built = connote.build("qaa", seeds="rated")
    built.save(f"saved.{suffix}")
    kept = connote.load(f"saved.{suffix}").provenance
    assert (kept.seeds, kept.model_labelled, kept.seeds_used) == ("rated", True, 2)
    credit = {"name": 'A "list"', "licence": "CC0", "citation": "Öz, 2020.\tTitle.", "checksum": ""}
    assert credit in kept.credits
    assert built.provenance.seeds_missing == ["secret"]
    assert kept == attrs.evolve(built.provenance, seeds_missing=[])


def test_the_default_recipe_has_a_command():
    provenance = connote.build("qaa").provenance
    assert (provenance.command, provenance.model_labelled) == ("connote build qaa", False)


def test_its_recipe_builds_it_again_and_names_no_folder(write, tmp_path):
    fixes = write("fixes.csv", "word,correction\nfine,negative\nFINE,negative\nyum,positive\n")
    settings = {"scorer.steps": 1, "texts.dilution": 0.25}
    connote.build("qaa", corrections=fixes, settings={"scorer.steps": 1})  # fills the cache
    connote.build("qaa", corrections=fixes, settings=settings).save("first.tsv")
    kept = connote.load("first.tsv").provenance
    assert (kept.command, kept.corrected) == ("", 2)
    assert tmp_path.name not in Path("first.tsv").read_text()
    connote.build(write("again.toml", kept.recipe)).save("second.tsv")
    assert Path("second.tsv").read_bytes() == Path("first.tsv").read_bytes()


def test_each_adapting_is_kept():
    fits = (
        Fit(texts=40, labelled=30, words=2, checksum="a1", after={"auc": 0.75, "kappa": math.nan}),
        Fit(texts=90, checksum="b2"),
    )
    lexicon = connote.build("qaa")
    for fit in fits:
        adapted = attrs.evolve(lexicon, provenance=lexicon.provenance.with_fit(fit))
        adapted.save(fit.checksum + ".tsv")
        lexicon = connote.load(fit.checksum + ".tsv")
    assert (lexicon.provenance.fits, fits[0].after) == (fits, {"auc": 0.75})
    assert lexicon.provenance.signature.endswith("|adapted:a1|adapted:b2")


def test_corrections_over_a_file_add_to_its_own(write):
    from connote.building.corrections import corrected_later, read_corrections

    connote.build("qaa", corrections=write("a.csv", "fine,-1\npoor,1\n")).save("saved.tsv")
    loaded = connote.load("saved.tsv")
    later = read_corrections(write("b.csv", "poor,-1\ndesk,1\n"), loaded.language)
    corrected_later(loaded, later).save("later.tsv")
    kept = connote.load("later.tsv").provenance
    assert (kept.corrected, kept.credits, kept.edited) == (3, loaded.provenance.credits, False)
    assert "|corrected:" in kept.signature


def test_sorting_a_file_is_no_edit_but_changing_a_label_is(write):
    connote.build("qaa").save("saved.tsv")
    header, *lines = Path("saved.tsv").read_text().splitlines(keepends=True)
    assert not connote.load(write("sorted.tsv", "".join([header, *lines[::-1]]))).provenance.edited
    text = "".join([header, *lines]).replace("fine\tpositive", "fine\tnegative")
    edited = connote.load(write("edited.tsv", text))
    edited.save("again.tsv")
    for provenance in (edited.provenance, connote.load("again.tsv").provenance):
        assert (provenance.edited, provenance.signature.count("|edited")) == (True, 1)
