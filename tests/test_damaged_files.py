"""A file that is cut short, shuffled or garbled gives a result or a connote error."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import ConnoteError, language_of, load, read_recipe
from connote.building.recipe import source_for
from connote_lexicons.sources.ili import Ili
from connote_lexicons.sources.wndb import Wndb
from connote_seeders.sentilex import Sentilex

SAMPLES = Path(__file__).parent / "lexicons" / "sources" / "samples"
NOISE = [
    b"",
    b"\0",
    b"\xff",
    b"-1",
    b"9" * 30,
    b"null",
    *(bytes([it]) for it in b'\n\t |"<>&{}[]()'),
]

quick = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def damaged(draw, content):
    """The content cut short, with its lines shuffled, or with stretches overwritten."""
    place = st.integers(0, len(content))
    how = draw(st.sampled_from(["truncated", "shuffled", "garbled", "garbled"]))
    if how == "truncated":
        return content[: draw(place)]
    if how == "shuffled":
        return b"".join(draw(st.permutations(content.splitlines(keepends=True))))
    for start in draw(st.lists(place, min_size=1, max_size=3)):
        end = start + draw(st.integers(0, 12))
        content = content[:start] + draw(st.sampled_from(NOISE)) + content[end:]
    return content


def is_read_or_refused_by_name(source, path):
    try:
        words = source.read(language_of("pt")).words.spelling
    except ConnoteError as error:
        return path.name in str(error)
    return all(word.strip() and "\t" not in word and "\n" not in word for word in words)


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    return shutil.copytree(SAMPLES, tmp_path_factory.mktemp("damaged") / "samples")


@pytest.mark.parametrize("name", sorted(it.name for it in SAMPLES.glob("*.*")))
@quick
@given(data=st.data())
def test_damaged_files(copies, name, data):
    path = copies / name
    path.write_bytes(data.draw(damaged((SAMPLES / name).read_bytes())))
    source = source_for(SAMPLES / name)
    source.claims(path, path.read_bytes())
    assert is_read_or_refused_by_name(type(source)(path=path), path)


@quick
@given(data=st.data(), name=st.sampled_from(["data.adj", "index.adj", "index.sense"]))
def test_a_damaged_database(copies, data, name):
    folder = shutil.copytree(SAMPLES / "wndb", copies / "wndb", dirs_exist_ok=True)
    (folder / name).write_bytes(data.draw(damaged((folder / name).read_bytes())))
    assert is_read_or_refused_by_name(Wndb(folder), folder)


@quick
@given(content=damaged(b"i1\t00000010-s\ni2\t00000020-b\t0.5\ni3\t00000030-n\n"))
def test_a_damaged_interlingual_map(copies, content):
    (path := copies / "map.tab").write_bytes(content)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("connote.data.fetch", lambda _: path)
        assert is_read_or_refused_by_name(Ili(), path)


def scores_in(path):
    return [entry.score or 0 for entry in load(path).values()]


def values_in(path):
    return [seed.value for seed in Sentilex(path).seeds(None, language_of("pt"))]


def decay_in(path):
    return [getattr(read_recipe(path).scorer, "decay", 1)]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (
            scores_in,
            "word\tpolarity\tscore\tconfidence\tbasis\tlanguage\n"
            "bom\tpositive\t0.5\t0.9\tseed\tqaa\nxis\tunknown\t\t\t\tqaa\n",
        ),
        (values_in, "bom.PoS=Adj;TG=HUM;POL=1;ANOT=MAN\nmau.PoS=Adj;TG=HUM;POL=-1;ANOT=MAN\n"),
        (decay_in, 'language = "pt"\nmapper = "senses"\n[scorer]\nname = "ternary"\ndecay = 0.5\n'),
    ],
    ids=["lexicon file", "sentilex", "recipe"],
)
@quick
@given(data=st.data())
def test_other_files_give_numbers_in_range(copies, read, text, data):
    (path := copies / "file.txt").write_text(text)
    assert read(path)
    path.write_bytes(data.draw(damaged(text.encode())))
    with suppress(ConnoteError):
        assert all(-1 <= number <= 1 for number in read(path))
