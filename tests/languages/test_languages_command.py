import sys

from connote import Language


def rows_of(outcome):
    return [line.split("\t") for line in outcome.out.splitlines()[1:]]


def test_the_largest_come_first_and_the_tiny_are_counted(connote_command):
    outcome = connote_command("languages")
    sizes = [int(row[2]) for row in rows_of(outcome)]
    assert sizes == sorted(sizes, reverse=True)
    assert len(sizes) > 80
    assert min(sizes) >= 1000
    hidden = len(rows_of(connote_command("languages", "--all"))) - len(sizes)
    assert outcome.err.startswith(f"{hidden:,} more")


def test_a_query_finds_a_tiny_language_and_says_that_it_is(connote_command):
    [(code, name, _, coverage, negators, _)] = rows_of(connote_command("languages", "haw"))
    assert (code, name, coverage, negators) == ("haw", "Hawaiian", "too few for a lexicon", "no")


def test_it_says_what_a_language_rests_on(connote_command):
    [row] = rows_of(connote_command("languages", "ace"))
    assert row[-1] == "wiktionary, gatitos, Indonesian's words"


def test_a_code_finds_one_language_and_a_name_its_namesakes_too(connote_command):
    assert [row[0] for row in rows_of(connote_command("languages", "tur"))] == ["tr"]
    greeks = [row[0] for row in rows_of(connote_command("languages", "greek"))]
    assert greeks[:2] == ["el", "grc"]


def test_a_query_that_finds_nothing(connote_command):
    outcome = connote_command("languages", "Turkush")
    assert outcome.status == 2
    assert "Turkish" in outcome.err


def test_a_plugins_languages_always_show(connote_command, install):
    install(languages=[Language(code="qaa", name="A"), Language(code="qab", name="B", size=120)])
    rows = rows_of(connote_command("languages"))
    assert rows[0] == ["qaa", "A", "", "", "no", ""]
    assert rows[-1][:3] == ["qab", "B", "120"]


def test_a_terminal_gets_a_table_that_fits(connote_command, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    lines = connote_command("languages").out.splitlines()[1:]
    assert "English" in lines[0]
    assert max(map(len, lines)) <= 80
