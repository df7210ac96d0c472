import pytest

from connote import SAME_CONCEPT, ConnoteError, NetworkBuilder
from connote_lexicons.sources.ili import Ili


@pytest.fixture
def published(tmp_path, monkeypatch):
    monkeypatch.setattr("connote.data.fetch", lambda _: tmp_path / "map.tab")
    return (tmp_path / "map.tab").write_text


def test_parts_of_speech_are_folded_and_an_id_may_have_two_offsets(published, contents):
    published("i1\t00000010-s\ni2\t00000020-b\t0.5\ni2\t00000030-r\n")
    assert contents(Ili("pwn20")).relations == [
        "pwn20:00000010-a same_concept ili:i1",
        "pwn20:00000020-r same_concept ili:i2",
        "pwn20:00000030-r same_concept ili:i2",
    ]


def test_a_bad_row_is_refused(published, contents):
    published("i1\t00000010-s\n<html>\n")
    with pytest.raises(ConnoteError, match="line 2"):
        contents(Ili())


@pytest.mark.parametrize(
    ("with_words", "linked", "maps"),
    [
        (["pwn30", "own"], None, []),
        (["pwn31", "own"], "pwn31", []),
        (["pwn30", "pwn31"], None, ["pwn30", "pwn31"]),
        (["pwn31", "own"], "ili", ["pwn31"]),
    ],
)
def test_maps_load_only_where_schemes_differ(with_words, linked, maps):
    builder = NetworkBuilder("test", "en")
    for scheme in with_words:
        builder.sense(builder.word(scheme), builder.concept(f"{scheme}:1"))
    if linked:
        ends = builder.concept("own:1"), builder.concept(f"{linked}:1")
        builder.relate_concepts(ends[0], SAME_CONCEPT, ends[1])
    assert [source.scheme for source in Ili.bridges(builder.build())] == maps
