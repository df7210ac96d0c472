import hashlib
import importlib
import shutil
import sys
from pathlib import Path

from connote import __version__, build, language_of, read_recipe
from connote.building import cache_keys
from connote.building.cache_keys import cache_key


def test_the_signature_names_the_components_and_the_options_that_were_changed(toy):
    signature = build("qaa", settings={"scorer.steps": 2}).provenance.signature
    assert signature.startswith(f"connote:{__version__}|language:qaa|")
    assert "|seeds:file(path=seeds.tsv)|scorer:halving(steps=2)|refiners:plural|" in signature


def test_the_signature_follows_the_files_content_and_not_their_folder(toy, write):
    Path("moved").mkdir()
    for name in ("recipe.toml", "dictionary.txt", "seeds.tsv"):
        shutil.copy(name, "moved")
    signature = build("recipe.toml").provenance.signature
    assert build("moved/recipe.toml").provenance.signature == signature
    write("seeds.tsv", "good\t1\nbad\t-1\n")
    assert build("recipe.toml").provenance.signature != signature


def test_files_are_credited_and_seeds_counted(toy, write):
    write("seeds.tsv", "good\t1\nbad\t-1\nabsent\t1\n")
    provenance = build("qaa").provenance
    assert {it["name"]: it["checksum"] for it in provenance.credits} == {
        name: f"sha256:{hashlib.sha256(Path(name).read_bytes()).hexdigest()}"
        for name in ("dictionary.txt", "seeds.tsv")
    }
    assert (provenance.seeds_used, provenance.seeds_missing) == (2, ["absent"])


def test_editing_any_file_of_a_components_package_changes_the_key(tmp_path, monkeypatch, write):
    write(tmp_path / "edited/__init__.py", "import attrs\n@attrs.frozen\nclass Part: ...")
    write(tmp_path / "edited/table.tsv", "1")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "edited", importlib.import_module("edited"))
    parts, english = [sys.modules["edited"].Part()], language_of("en")
    key = cache_key(parts, english)
    assert cache_key(parts, english) == key
    write(tmp_path / "edited/table.tsv", "12")
    assert cache_key(parts, english) != key


def test_only_a_library_that_a_component_needs_changes_the_key(tmp_path, monkeypatch):
    def key_after_installing(name):
        (tmp_path / f"{name}-99.0.dist-info").mkdir()
        cache_keys._libraries.cache_clear()
        return cache_key([recipe.mapper], recipe.language)

    recipe = read_recipe("en")
    monkeypatch.syspath_prepend(tmp_path)
    before = key_after_installing("first")
    assert key_after_installing("unrelated") == before
    assert key_after_installing("simplemma") != before
    cache_keys._libraries.cache_clear()
