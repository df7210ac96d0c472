"""A program written from the docs of either release still finds every name that they show.

released_names.txt has a line for each name in the second release's reference, with its members.
"""

from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name

import attrs
import pytest

import connote

NAMES = {
    "connote": """
        Account ConnoteError Edges Export Graph Ints Language LexiconSource Network NetworkBuilder
        Nodes Output Pipeline PluginError Recipe RelationMapper Rows Scorer Scores Seed
        SeedGenerator Seeds build data explain hookimpl limits load read_recipe review save_review
        tables testing
        """,
    "connote.data": "Resource fetch open_binary",
    "connote.evaluation": """
        Draws Experiment Fixed KFold Variant evaluate_lexicons evaluate_texts read_experiment
        """,
    "connote.limits": """
        MAX_EDGES MAX_FILE_BYTES MAX_LINE_LENGTH MAX_NODES MAX_STREAM_BYTES MAX_WORD_LENGTH
        MAX_XML_DEPTH
        """,
    "connote.tables": "decode open_table read_columns read_labels read_words",
    "connote.testing": """
        check_language check_mapper check_refiner check_scorer check_seeder check_source
        check_writer
        """,
    "connote.texts": "TextScore apply_to_file weigh",
}
MEMBERS = {
    "Entry": "polarity score",
    "Graph": "matrix rx",
    "Language": "encoding fold lemmas",
    "Lexicon": "apply lookup lookup_all save",
    "Network": "relations vocabulary words",
    "NetworkBuilder": "build relate_words word",
    "Pipeline": "graph lexicon seeds",
    "Seeds": "nodes values",
    "evaluation.Report": "rows to_html",
    "texts.TextScore": "polarity score words",
}
REFERENCE = Path(__file__).with_name("released_names.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", REFERENCE, ids=lambda line: line.split()[0])
def test_each_name_of_the_reference_imports_with_its_members(line):
    name, *members = line.split()
    found = resolve_name(name)
    bases = getattr(found, "__mro__", ())
    declared = {field for base in bases for field in getattr(base, "__annotations__", ())}
    assert [name for name in members if name not in declared and not hasattr(found, name)] == []


@pytest.mark.parametrize("module", NAMES)
def test_the_names_import(module):
    for name in NAMES[module].split():
        assert resolve_name(f"{module}:{name}") is attrgetter(f"{module}.{name}"[8:])(connote)


@pytest.mark.parametrize("name", MEMBERS)
def test_the_classes_have_their_members(name):
    cls = attrgetter(name)(connote)
    fields = attrs.fields_dict(cls) if attrs.has(cls) else {}
    assert set(MEMBERS[name].split()) <= {*dir(cls), *fields}
