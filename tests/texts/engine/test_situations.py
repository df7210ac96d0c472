import attrs
import pytest
import tomli

from connote import Seed
from connote.building.corrections import corrected
from connote_texts.engine import situations

PATTERNS = """
refund = "want|demand refund, money ~ back*"
silence = "NOT reply"
again = "buy+again"
"""


@pytest.fixture
def shop(lexicon_of, tmp_path, monkeypatch):
    scores = "name\tscore\tmeaning\nrefund\t-0.6\t\nsilence\t-0.6\t\nagain\t0.6\t\n"
    (tmp_path / "situations.tsv").write_text(scores)
    (tmp_path / "xx.toml").write_text(PATTERNS)
    monkeypatch.setattr(situations, "FOLDER", tmp_path)
    topics = dict.fromkeys(["want", "demand", "money", "reply", "buy", "again", "full"], 0)
    grammar = {"function_words": "a i it", "negators": "not never", "contrasts": "but"}
    return lexicon_of({"bad": -0.7}, topics | {"refund": 0.5}, {"dog": 0}, **grammar)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("i demanded a full refund", "demand refund (situation) -"),
        ("i want a bad refund", "bad -; want refund (situation) -"),
        ("i want a full full full refund", "refund +"),
        ("i want it, a refund", "refund +"),
        ("i want it but a refund", "refund +"),
        ("i never want a refund", "want refund (situation, negated) +"),
        ("money backwards", "money back* (situation) -"),
        ("backwards money", "back* money (situation) -"),
        ("i never reply", "not reply (situation) -"),
        ("i reply", ""),
        ("buy again", "buy again (situation) +"),
        ("buy it again", ""),
        ("never buy again", "buy again (situation, negated) -"),
        ("i buynt again", "buy again (situation, negated) -"),
    ],
)
def test_what_counts(shop, counted, text, expected):
    assert counted(shop, text) == expected


def test_a_correction_overrules_a_situation(shop, counted):
    assert counted(corrected(shop, [Seed("refund", 1, "xx")]), "want a refund") == "refund +"


def test_somebody_s_list_gets_no_situations(shop, counted):
    rows = shop.rows.take(shop.rows.basis == "seed")
    assert counted(attrs.evolve(shop, rows=rows), "buy again") == ""


@pytest.mark.parametrize("file", sorted(situations.FOLDER.glob("*.toml")), ids=lambda it: it.stem)
def test_a_language_words_only_listed_situations(file):
    _, *lines = file.with_name("situations.tsv").read_text("utf-8").splitlines()
    worded = tomli.loads(file.read_text("utf-8"))
    assert len(worded) >= 100
    assert set(worded) <= {line.split("\t")[0] for line in lines}
