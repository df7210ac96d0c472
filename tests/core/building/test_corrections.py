import attrs
import pytest

import connote
from connote import Entry, build, load


@pytest.fixture
def corrected(toy, write):
    return lambda text: build("qaa", corrections=write("mine.tsv", text))


def test_a_correction_holds_and_pulls_its_neighbours(corrected):
    lexicon = corrected("lone\tnegative\n")
    assert lexicon["lone"] == Entry("lone", "negative", -1, 1, "correction")
    assert (lexicon["apart"].score, lexicon["apart"].basis) == (-0.6 / 2, "graph")  # a capped pull
    assert lexicon.lookup("lones").score == -1


def test_a_correction_takes_a_seeds_place(corrected):
    assert corrected("TABLE\t-0.4\n")["desk"].score == -0.2


def test_an_ignored_word_is_neutral_and_pulls_nothing(corrected):
    lexicon = corrected("fine\tignore\n")
    assert (lexicon["fine"].polarity, lexicon["fine"].basis) == ("neutral", "correction")
    assert lexicon["Nice"].score == 0.25


def test_a_word_outside_the_graph_gets_a_row_as_it_is_spelled(corrected):
    assert corrected("NASA\tpositive\n")["NASA"].score == 1


def test_a_correction_holds_in_every_case(corrected):
    lexicon = corrected("nice\tnegative\n")
    assert (lexicon["Nice"].score, "nice" in lexicon) == (-1, False)


@pytest.mark.parametrize("text", ["desk\t1\nDesk\t-1\n", "Desk\t-1\ndesk\t1\n"])
def test_each_case_may_have_its_own_correction(corrected, text):
    rows = corrected(text).lookup_all(["desk", "Desk", "DESK"])
    assert rows.scores.score.tolist() == [1, -1, 1]


def test_an_edited_label_beats_the_score_beside_it(corrected):
    lexicon = corrected("word\tpolarity\tscore\nfine\tnegative\t0.5\nlone\tnegative\t-0.5\n")
    assert (lexicon["fine"].score, lexicon["lone"].score) == (-1, -0.5)


def test_another_languages_correction_adds_no_row(corrected):
    lexicon = corrected("word\tlabel\tlanguage\nlone\tpositive\ten\n")
    assert lexicon["lone"].polarity == "unknown"


@pytest.mark.parametrize("text", ["", "fine\tunknown\n"])
def test_a_file_that_corrects_nothing_gets_a_warning(corrected, caplog, text):
    assert corrected(text) == build("qaa")
    assert "mine.tsv has no corrections" in caplog.text


@attrs.frozen
class Firm:
    """Two words that the graph lacks, and that fold alike."""

    name = "firm"

    def seeds(self, graph, language):
        yield from (connote.Seed("good", 1, "qaa"), connote.Seed("bad", -1, "qaa"))
        yield from (connote.Seed(word, 0.5, "qaa", firm=True) for word in ("yum", "Yum"))


def test_correcting_a_firm_seed_loses_no_row_and_is_not_reported_missing(
    toy, install, write, connote_command
):
    install(seed_generators=[Firm])
    fixes = write("fixes.csv", "yum,negative\ntpyo,negative\n")
    _, out, err = connote_command("build", "qaa", "--seeds", "firm", "--corrections", fixes)
    assert {"yum\tnegative", "Yum\tnegative"} <= {line[:12] for line in out.splitlines()}
    assert "Not found" not in err
    assert "tpyo: corrected" in err
    assert "yum: corrected" not in err


def test_of_several_files_the_last_one_counts(toy, write, connote_command):
    first = write("first.tsv", "fine\tnegative\nlone\tnegative\n")
    second = write("second.tsv", "fine\tneutral\n")
    options = "--corrections", first, "--corrections", second
    connote_command("build", "qaa", "-o", "plain.tsv")
    built = connote_command("build", "qaa", *options, "-o", "built.tsv", "--manifest", "again.toml")
    assert built.status == 0, built.err
    connote_command("build", "plain.tsv", *options, "-o", "later.tsv")
    for lexicon in (load("built.tsv"), load("later.tsv"), build("again.toml")):
        assert (lexicon["fine"].polarity, lexicon["lone"].polarity) == ("neutral", "negative")
