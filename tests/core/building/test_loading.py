"""A saved lexicon answers as the one it was saved from, and no other list is topped up."""

import csv
from pathlib import Path

import attrs
import numpy as np
import pytest
import tomli

import connote
from connote import ConnoteError

HEADER = "word\tpolarity\tscore\tconfidence\tbasis\tlanguage\n"

pytestmark = pytest.mark.usefixtures("toy")


@pytest.mark.parametrize("suffix", ["tsv", "csv", "xlsx", "jsonl"])
def test_its_own_refiners_and_rules_come_back(suffix):
    built = connote.build("qaa", settings={"refiners.plural.ending": "z"})
    field = next(it for it in attrs.fields(type(built.texts)) if type(it.default) is float)
    texts = attrs.evolve(built.texts, **{field.name: field.default * 0.9})
    attrs.evolve(built, texts=texts).save(f"saved.{suffix}")
    loaded = connote.load(f"saved.{suffix}")
    assert (dict(loaded), loaded.texts) == (dict(built), texts)
    assert [loaded.lookup(it).score for it in ("finez", "fines")] == [0.5, None]


def test_a_lexicon_without_refiners_gets_none():
    connote.build("qaa", settings={"refiners": []}).save("saved.tsv")
    assert connote.load("saved.tsv").lookup("fines").score is None


def test_the_file_stays_a_plain_table():
    connote.build("qaa").save("saved.tsv")
    rows = list(csv.DictReader(Path("saved.tsv").read_text().splitlines(), delimiter="\t"))
    assert list(rows[0])[-2:] == ["settings", "language"]
    [cell] = [it["settings"] for it in rows if it["settings"]]
    settings = tomli.loads(f"settings = {cell}")["settings"]
    assert (settings["rows"], settings["refiners"]) == (len(rows), [{"name": "plural"}])


def test_a_list_that_lacks_rows_is_not_topped_up(connote_command, write):
    connote.build("qaa").save("whole.tsv")
    header, first, *rest = Path("whole.tsv").read_text().splitlines(keepends=True)
    write("more.tsv", "".join([header, *rest, first, "yum\tpositive\t1\t\tseed\n"]))
    assert connote.load("more.tsv").lookup("fines").score == 0.5

    write("no_first.tsv", "".join([header, *rest]))
    write("no_last.tsv", "".join([header, first, *rest[:-1]]))
    connote_command("build", "qaa", "--words", write("words.txt", "fine\n"), "-o", "asked.tsv")
    options = "--corrections", write("fix.csv", "fine,1\n"), "--min-confidence", "0"
    connote_command(
        "build",
        "qaa",
        "--scorer",
        "spread",
        "--set",
        'refiners=["plural"]',
        *options,
        "-o",
        "sure.tsv",
    )
    for name in ("no_first", "no_last", "asked", "sure"):
        lexicon = connote.load(f"{name}.tsv")
        assert ("fine" in lexicon, lexicon.lookup("fines").score) == (True, None)
    assert connote.build("qaa", words=["fine"]).lookup("fines").score is None


def test_a_file_of_format_1_opens_whole(write):
    lines = [f"w{n:04}\tpositive\t0.5\t{0.4 + n / 2000:g}\tgraph\tqaa\n" for n in range(1200)]
    rule = "the\tneutral\t0\t1\trule\tqaa\n"
    whole = connote.load(write("whole.tsv", "".join([HEADER, rule, *lines])))
    assert (len(whole), whole["w0007"].confidence, whole.language.code) == (1201, 0.4035, "qaa")
    assert whole.lookup("w0007s").score == 0.5
    for kept in ([rule, *lines[200:]], lines, [*lines, rule]):
        assert connote.load(write("part.tsv", "".join([HEADER, *kept]))).refiners == ()


def test_an_opinion_and_a_plugins_basis_load(write):
    header = HEADER.replace("basis", "basis\topinion")
    entry = connote.load(
        write("a.tsv", f"{header}dull\tnegative\t-1\t\tby-analogy-of-mine\t0.9\ten\n")
    )
    assert (entry["dull"].opinion, entry["dull"].basis) == (0.9, "by-analogy-of-mine")


def test_a_missing_plugin_is_named(write):
    header = HEADER.replace("language", "settings")
    with pytest.raises(ConnoteError, match=r"no refiner named 'gone'.*Install the plugins"):
        connote.load(write("a.tsv", f'{header}a\tneutral\t0\t\tseed\t{{ refiners = ["gone"] }}\n'))


def test_an_edited_label_holds_in_texts(write):
    rows = "desk\tnegative\t0\t\tgraph\ten\nfine\tneutral\t1\t\tgraph\ten\n"
    scores = connote.load(write("edited.tsv", HEADER + rows)).apply(["desk", "fine"])
    assert [it.polarity for it in scores] == ["negative", "neutral"]


@pytest.mark.parametrize(
    ("content", "options", "scores"),
    [
        ("word\tvalue\tpolarity\nGAIN\t1\tpositive\nLOSS\t-1\tnegative\n", {}, [1, -1]),
        ("gain\t2\nloss\t-4\n", {}, [0.5, -1]),
        ("gain\t7\nloss\t2\nloss\t4\n", {"scale": (1, 9)}, [0.5, -0.5]),
        ("gain\t1\t0.5\t[1, 1]\nloss\t-2\t1.1\t[-1, -3]\ngain\t3\t0.8\t[3, 3]", {}, [0.75, -0.5]),
        (
            "# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
            "n\t00000001\t0.75\t0\tgain#1 net_gain#1\tmore\n"
            "n\t00000002\t0.25\t1\tloss#1 gain#2\tless\n\t\t\t\t#\t\n",
            {},
            [(0.75 - 0.75 / 2) / 1.5, -0.75],
        ),
    ],
    ids=["labels", "scores", "ratings", "vader", "sentiwordnet"],
)
def test_any_labelled_list_is_a_lexicon(write, content, options, scores):
    lexicon = connote.load(write("theirs.txt", content), "qaa", **options)
    assert [lexicon.lookup(it).score for it in ("gain", "loss", "gains")] == [*scores, None]
    assert lexicon.lookup("loss").polarity == "negative"


def test_a_list_is_a_target_with_its_language(connote_command, write):
    write("theirs.csv", "gain,8\nloss,2\n")
    command = "apply", "theirs.csv", write("texts.txt", "no gain\n"), "--language", "en"
    assert "--file-scale 1..9" in connote_command(*command).err
    assert "\tnegative\t" in connote_command(*command, "--file-scale", "1..9").out


@attrs.frozen
class Judging:
    """*fine* is a topic, and any other word a judgement."""

    name = "judging"

    def refine(self, rows, lexicon):
        opinion = np.array([word != "fine" for word in rows.words], float)
        return attrs.evolve(rows, scores=attrs.evolve(rows.scores, opinion=opinion))


def test_a_file_without_opinions_takes_its_languages(toy, install, write):
    recipe = toy.language.recipe | {"refiners": ["judging"]}
    language = connote.Language(code="qab", name="Other", size=10, recipe=recipe)
    install(refiners=[Judging], languages=[language])
    lines = "fine\tpositive\t0.5\t0.8\tgraph\tqab\ngood\tpositive\t0.9\t0.9\tseed\tqab\n"
    loaded = connote.load(write("old.tsv", HEADER + lines))
    assert [(it.score, it.opinion) for it in loaded.values()] == [(0.5, 0), (0.9, 1)]
    assert loaded.apply("so fine").score == connote.build("qab").apply("so fine").score

    Path("dictionary.txt").unlink()
    assert connote.load("old.tsv")["fine"].opinion is None
