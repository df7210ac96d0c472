import subprocess
import sys
from pathlib import Path
from typing import ClassVar

import attrs
import pytest

import connote


def test_importing_connote_is_silent_and_loads_nothing():
    code = "import sys, connote; sys.exit(bool({'numpy', 'pluggy'} & set(sys.modules)))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_every_public_name_can_be_imported():
    assert [name for name in connote.__all__ if not hasattr(connote, name)] == []
    assert not hasattr(connote, "no_such_name")


def test_a_saved_lexicon_loads_as_it_was_built(toy, capsys):
    built = connote.build("qaa")
    built.save("toy.tsv", details=True)
    loaded = connote.load("toy.tsv")
    assert (loaded, loaded.language) == (built, toy.language)
    assert loaded["Nice"].details == {"distance": 2}
    assert loaded.lookup("desks") == built.lookup("desks") != built.lookup("zzz")
    assert capsys.readouterr() == ("", "")


def test_a_file_that_states_no_language_may_be_given_one(toy, write):
    path = write("bare.tsv", "word\tpolarity\tscore\tconfidence\tbasis\nyum\tpositive\t1\t\tseed\n")
    assert connote.load(path).language.code == "und"
    assert connote.load(path, "Toyish").language.code == "qaa"


def test_a_component_of_ones_own_needs_no_plugin(toy):
    @attrs.frozen
    class Pair:
        name: ClassVar[str] = "pair"
        liked: str

        def seeds(self, graph, language):
            return [connote.Seed(self.liked, 1, "qaa"), connote.Seed("good", -1, "qaa")]

    assert connote.build("qaa", seeds=Pair("lone"))["apart"].score == 0.5
    assert connote.build("qaa", seeds=Pair("bad"))["apart"].score is None


def test_another_lexicon_joins_by_spelling(toy, write):
    more = write("more.txt", "good SYNONYM lone\n")
    assert connote.build("qaa", lexicons=[more])["apart"].score == 0.25


@pytest.mark.parametrize("options", [{"words": "good"}, {"lexicons": Path("dictionary.txt")}])
def test_one_item_is_not_taken_for_a_list_of_letters(toy, options):
    with pytest.raises(connote.ConnoteError, match="takes a list"):
        connote.build("qaa", **options)
