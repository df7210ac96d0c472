from pathlib import Path

import numpy as np
import pytest

from connote.evaluation import scored_file

RECIPE = """
language = "en"
lexicons = [{ name = "triples", path = "words.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "list.tsv" }
scorer = "ternary"
refiners = []
"""
TEXTS = """outlet,date,score,body,note
Post,13/01/2024,7,A good day,a note that is longer than any of the texts are
Post,14/01/2024,3,Good and kind,
Post,02/03/2024,1,Not bad,
Herald,15/01/2024,9,Bad and cruel,
Herald,03/03/2024,2,It is not good,
Herald,,4,A bad day but a kind one,
"""


@pytest.fixture
def applied(connote_command, tmp_path, monkeypatch):
    """Score `TEXTS`, which have a column `score` of their own, into a file of some format."""
    monkeypatch.chdir(tmp_path)
    Path("texts.csv").write_text(TEXTS)
    Path("list.tsv").write_text("word\tscore\ngood\t0.9\nkind\t0.6\nbad\t-0.9\ncruel\t-1\n")

    def apply(output, times=1):
        header, _, rows = TEXTS.partition("\n")
        Path("texts.csv").write_text(f"{header}\n{rows * times}")
        target = "list.tsv", "--language", "en"
        assert connote_command("apply", *target, "texts.csv", "--text=body", "-o", output)[0] == 0
        return output

    return apply


def test_groups_and_periods_as_on_paper(scored, figures):
    path = scored(
        outlet=["Post", "Post", "post ", "Ｐost.", "Herald", "Herald", ""],
        date=["2024-01-05", "2024-01-31", "2024-03-01", "", "2024-01-09", "2024-03-09", "NA"],
        score=[0.1, 0.3, 0.5, "", -0.4, 0, 0.2],
        polarity=["neutral", "positive", "positive", "unknown", "negative", "neutral", "positive"],
        tokens=[5, 5, 6, 4, 2, 3, 1],
        positive=[1, 1, 2, 0, 0, 0, 1],
        negative=[1, 0, 0, 0, 1, 0, 0],
    )
    found = figures(path, "--by", "outlet", "--time", "date")
    assert [it["name"] for it in found["groups"]] == ["(blank)", "Herald", "Post"]
    post, reach = found["groups"][2], 4.3027 * 0.2 / 3**0.5  # Student's t for 2 degrees of freedom
    assert (post["texts"], post["scored"], post["mean"]) == (4, 3, pytest.approx(0.3))
    assert post["interval"] == pytest.approx([0.3 - reach, 0.3 + reach], abs=1e-4)
    assert [it["share"] for it in post["shares"].values()] == [0.5, 0.25, 0, 0.25]
    assert list(post["coverage"].values()) == [0.75, 0.75, 0.25]
    assert post["difference"]["mean"] == pytest.approx(0.3 + 0.2 / 3)
    assert {it["name"]: it["mean"] for it in post["periods"]} == {"2024-01": 0.2, "2024-03": 0.5}
    assert [it["texts"] for it in found["periods"]] == [3, 2]
    assert found["periods"][1]["difference"]["mean"] == pytest.approx(0.25)
    assert found["groups"][0]["interval"] == [None, None]
    assert "no date (2)" in found["methods"]


def test_the_words_behind_a_difference_as_on_paper(scored, figures, monkeypatch):
    monkeypatch.setattr(scored_file, "_BATCH", 3)
    counted = ["good +0.6; war -0.2", ";) +0.3", "war (wars) -0.5", "good (negated) -0.1; ;) +0.3"]
    path = scored(g="aabb" * 20, score=[0.2, 0.3, -0.5, 0.2] * 20, words=counted * 20)
    difference = figures(path, "--by", "g")["groups"][0]["difference"]
    parts = {it["word"]: it["part"] for it in difference["words"]}
    assert parts == pytest.approx({"war": 0.2, "good": 0.15, "good (negated)": 0.05})
    assert (difference["against"], difference["mean"]) == ("b", pytest.approx(0.4))


def test_no_words_stand_behind_a_difference_that_may_be_chance(scored, figures):
    path = scored(g="aabb", score=[0.2, 0.3, -0.5, 0.2], words=["a +1", "b +1", "c -1", "a +1"])
    assert [group["difference"]["words"] for group in figures(path, "--by=g")["groups"]] == [[], []]


def test_a_group_whose_scores_are_all_equal_can_differ(scored, figures):
    path = scored(g="ab" * 30, score=[0, 0.2, 0, 0.5, 0, 0.4] * 10)
    assert figures(path, "--by=g")["groups"][0]["difference"]["p"] < 0.001
    path = scored(g="ab" * 10, score=[0, 0.2] * 10)
    assert figures(path, "--by=g")["groups"][0]["difference"]["p"] < 0.001


def test_two_columns_are_crossed(scored, figures):
    path = scored(a="xxyyy", b="pqppp", score=[0.1, 0.2, 0.3, 0.4, 0.5])
    found = figures(path, "--by=a", "--by=b")
    means = {group["name"]: group["mean"] for group in found["groups"]}
    assert (found["by"], means) == (
        "a / b",
        pytest.approx({"x / p": 0.1, "x / q": 0.2, "y / p": 0.4}),
    )


def test_a_missing_text_is_not_counted_but_keeps_its_row_number(scored, figures):
    path = scored(text=["NA", "zzz", "good"], score=["", "", 0.5], tokens=[0, 1, 1])
    found = figures(path)
    assert (found["all"]["texts"], found["examples"]["positive"][0]["row"]) == (2, 3)


def test_texts_scored_from_two_columns_are_quoted_whole(scored, figures):
    path = scored(
        title=["Great", "A shop"],
        note=["a long note that was never scored"] * 2,
        body=["It came today", "Lovely"],
        score=[0.5, 0.4],
        words=["great +0.5", "lovely +0.4"],
    )
    quoted = [example["text"].split() for example in figures(path)["examples"]["positive"]]
    assert quoted == [["Great", "It", "came", "today"], ["A", "shop", "Lovely"]]


def test_a_blank_row_is_no_text(scored, figures):
    assert figures(scored(text=["a", "", "b"], score=[0, "", ""]))["all"]["texts"] == 2


def test_the_extreme_texts_are_quoted_once_each(scored, figures, monkeypatch):
    monkeypatch.setattr(scored_file, "_BATCH", 300)
    score = [0.9, 0.9, -0.1, *np.random.default_rng(0).uniform(0, 0.5, 900), 0.6, 0.7, 0.8, 1]
    found = figures(scored(text=[f"t{it}" for it in score], score=score))["examples"]
    assert [it["text"] for it in found["positive"]] == ["t1", "t0.9", "t0.8", "t0.7", "t0.6"]
    assert [(it["row"], it["score"]) for it in found["negative"]] == [(3, -0.1)]
    assert [it["row"] for it in found["positive"][:2]] == [907, 1]


def test_a_lasting_change_is_found_in_its_group_alone(scored, figures, connote_command):
    month, group = np.tile(np.arange(1, 13), 40), np.repeat(["Post", "Herald"], 240)
    fell = (group == "Post") & (month >= 8)
    score = (np.random.default_rng(0).normal(0.1, 0.1, 480) - 0.3 * fell).round(3)
    counted = [f"{'strike' if it else 'news'} {s:+}" for it, s in zip(fell, score, strict=True)]
    path = scored(g=group, m=[f"2024-{it:02}" for it in month], score=score, words=counted)
    herald, post = (it["change"] for it in figures(path, "--by=g", "--time=m")["groups"])
    assert (post["from"], post["words"][0]["word"]) == ("2024-08", "strike")
    assert (post["before"], post["after"]) == pytest.approx((0.1, -0.2), abs=0.03)
    assert post["p"] < 1e-9 < 0.05 < herald["p"]
    said = " ".join(connote_command("report", path, "--by=g", "--time=m").out.split())
    assert "Herald is more positive than Post" in said
    assert ("In Post the tone fell" in said, "In Herald" in said) == (True, False)


def test_every_format_that_apply_writes_gives_one_report(applied, figures):
    paths = [applied(f"scored.{it}") for it in ("csv", "tsv", "jsonl", "xlsx")]
    first, *others = (
        figures(it, "--by", "outlet", "--time", "date") | {"title": ""} for it in paths
    )
    assert others == [first] * 3
    difference = figures(applied("many.xlsx", 20), "--by", "outlet")["groups"][0]["difference"]
    assert {"cruel", "bad", "good", "good (negated)"} <= {it["word"] for it in difference["words"]}
    assert first["examples"]["negative"][0]["text"] == "Bad and cruel"
    assert "A good day" in [it["text"] for it in first["examples"]["positive"]]


def test_the_methods_name_the_sources_of_a_built_lexicon(applied, connote_command, figures):
    Path("words.txt").write_text("good SYN kind\nbad SYN cruel\n")
    Path("recipe.toml").write_text(RECIPE)
    assert (
        connote_command("apply", "recipe.toml", "texts.csv", "--text=body", "-o", "s.csv")[0] == 0
    )
    found = figures("s.csv", "--target", "recipe.toml")
    assert "built from words.txt; list.tsv." in found["methods"]
    assert "scorer:ternary" in found["signature"]


def test_the_methods_name_only_the_lexicon_that_gave_the_scores(applied, connote_command):
    Path("other.tsv").write_text("word\tscore\ngood\t0.2\nbad\t-0.2\n")
    arguments = "report", applied("scored.csv"), "--language", "en", "--json", "-", "--target"
    _, out, err = connote_command(*arguments, "list.tsv")
    assert ("lexicon of 4 English words" in out, err) == (True, "")
    _, out, err = connote_command(*arguments, "other.tsv")
    assert ("English" in out, "row 1: the target gives" in err) == (False, True)


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        ({"text": ["a"], "id": [1]}, "", "connote apply"),
        ({"score": [0, 250], "id": [1, 2]}, "", "row 2: the score 250 is outside"),
        ({"score": [0, "x"], "id": [1, 2]}, "", "row 2: 'x' is not a number"),
        ({"score": [0, 0.2], "polarity": ["neutral", ""]}, "", "row 2 has a score and no polarity"),
        ({"score": [""], "id": [1]}, "", "No text"),
        ({"score": [], "id": []}, "", "no rows"),
        ({"score": [0], "outlet": ["a"]}, "--by outlett", "Did you mean 'outlet'?"),
        ({"score": [0] * 1001, "id": range(1001)}, "--by id", "more than 1,000"),
        ({"score": [0], "d": ["01/02/2024"]}, "--time d", "row 1: which day is '01/02/2024'?"),
        ({"score": [0], "d": [""]}, "--time d", "no date"),
        ({"score": [0], "d": ["2024"]}, "--period year", "--time"),
        ({"score": [0], "label": ["goood"]}, "--gold label", "'goood' is not a label"),
        ({"score": [0], "label": [""]}, "--gold label", "no row has a label"),
        ({"score": [0], "polarity": ["neutral"]}, "--gold polarity", "connote's own"),
        ({"score": [0], "id": [1]}, "--corrections c.csv", "--target"),
        ({"score": [0], "id": [1]}, "--html scored.csv", "would be lost"),
        ({"score": [0], "id": [1]}, "--chart a.png", "a.svg"),
        ({"score": [0], "id": [1]}, "--chart a.svg --html a.svg", "another output"),
    ],
)
def test_a_mistake_is_named(scored, connote_command, columns, options, message):
    before = Path(scored(**columns)).read_bytes()
    status, out, err = connote_command("report", "scored.csv", *options.split())
    assert (status, out) == (2, "")
    assert message in err
    assert {it.name: it.read_bytes() for it in Path().iterdir()} == {"scored.csv": before}
