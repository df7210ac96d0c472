"""A broken plugin, found by its entry point, is named in one line and spoils nothing else."""

import sys
from textwrap import dedent

import pytest

from connote.framework.registry import registry

RECIPE = """
language = "en"
lexicons = [{ name = "triples", path = "words.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "seeds.txt" }
scorer = "ternary"
"""
COMPONENT = """
import attrs, connote

@attrs.frozen
class Mine:
    "Mine."
    name = {name!r}
    def {method}(self, *inputs):
        return {result}

@connote.hookimpl
def {hook}():
    return [Mine]
"""
HOOK = "import connote\n@connote.hookimpl\ndef {}:\n    return {}"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lay out a distribution as an installer would, beside a small recipe."""
    (tmp_path / "recipe.toml").write_text(RECIPE)
    (tmp_path / "words.txt").write_text("good SYN fine\nbad SYN poor\n")
    (tmp_path / "seeds.txt").write_text("good 1\nbad -1\n")
    monkeypatch.chdir(tmp_path)

    def install(code):
        info = tmp_path / "connote_faulty-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: connote-faulty\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[connote]\nfaulty = a_faulty_one\n")
        (tmp_path / "a_faulty_one.py").write_text(dedent(code))
        monkeypatch.syspath_prepend(tmp_path)
        registry.cache_clear()

    yield install
    sys.modules.pop("a_faulty_one", None)
    registry.cache_clear()


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("import no_such_module", "No module named 'no_such_module'"),
        ("def broken(:", "SyntaxError"),
        ("raise RuntimeError('two\\nlines')", "RuntimeError"),
        ("raise SystemExit(3)", "SystemExit"),
        (HOOK.format("connote_scorer()", "[]"), "Did you mean 'connote_scorers'?"),
        (HOOK.format("connote_scorers(graph)", "[]"), "graph"),
        ("def connote_scorers():\n    return []", "lacks the decorator"),
        (HOOK.format("connote_scorers()", "42"), "not iterable"),
        (HOOK.format("connote_scorers()", "1 / 0"), "ZeroDivisionError"),
        (HOOK.format("connote_scorers()", "['spread']"), "'spread' is not a scorer"),
        (HOOK.format("connote_languages()", "[{'code': 'xx'}]"), "is not a Language"),
        (HOOK.format("connote_languages()", "[connote.Language(code=7, name=None)]"), "Language"),
    ],
)
def test_one_that_cannot_load_is_left_out(install, connote_command, code, reason):
    install(code)
    status, out, err = connote_command("build", "recipe.toml")
    assert (status, "fine\tpositive" in out) == (0, True)
    (line,) = [line for line in err.splitlines() if "faulty" in line]
    assert "connote-faulty" in line
    assert reason in line


@pytest.mark.parametrize("result", ["'rubbish'", "None", "1 / 0"])
@pytest.mark.parametrize(
    ("hook", "method", "setting"),
    [
        ("connote_lexicon_sources", "read", 'lexicons=["mine"]'),
        ("connote_relation_mappers", "map", "mapper=mine"),
        ("connote_seed_generators", "seeds", "seeds=mine"),
        ("connote_scorers", "score", "scorer=mine"),
        ("connote_refiners", "refine", 'refiners=["mine"]'),
    ],
)
def test_a_component_that_gives_rubbish_stops_only_its_own_build(
    install, connote_command, hook, method, setting, result
):
    install(COMPONENT.format(name="mine", hook=hook, method=method, result=result))
    status, out, err = connote_command("build", "recipe.toml", "--set", setting)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "a bug in the plugin" in err
    assert "'mine', of the plugin a_faulty_one" in err
    assert connote_command("build", "recipe.toml").status == 0


@pytest.mark.parametrize("method", ["claims", "bridges"])
def test_a_source_that_fails_unasked_stops_no_other(install, connote_command, tmp_path, method):
    code = COMPONENT.format(name="mine", hook="connote_lexicon_sources", method="read", result=0)
    install(f"{code}\nMine.{method} = classmethod(lambda *_: 1 / 0)")
    (tmp_path / "more.txt").write_text(f"fine SYN {method}\n")
    status, out, err = connote_command("build", "recipe.toml", "--lexicon", "more.txt")
    assert (status, f"{method}\tpositive" in out) == (0, True)
    assert len([line for line in err.splitlines() if "a_faulty_one" in line]) == 1


def test_two_components_of_one_name_clash_only_when_asked_for(install, connote_command):
    install(COMPONENT.format(name="spread", hook="connote_scorers", method="score", result=0))
    status, _, err = connote_command("build", "recipe.toml", "--scorer", "spread")
    assert status == 2
    assert "connote-faulty" in err
    assert "connote_scorers" in err
    assert connote_command("build", "recipe.toml").status == 0


COMMAND = """
import connote

@connote.hookimpl
def connote_commands():
    return [connote.Command({name!r}, "Count the words.", {module!r})]

def add_arguments(parser):
    connote.commands.add_target(parser)

def run(arguments):
    print({result})
"""


def command(name="tally", module="a_faulty_one", result="0"):
    return COMMAND.format(name=name, module=module, result=result)


def test_a_sound_command_is_listed_and_runs(install, connote_command):
    install(command(result="sorted(connote.commands.pipeline_of(arguments).lexicon.rows.words)"))
    assert connote_command("tally", "recipe.toml") == (0, "['bad', 'fine', 'good', 'poor']\n", "")
    assert "  tally       Count the words.\n" in connote_command("--help").out
    assert "Count the words." in connote_command("plugins", "tally").out
    assert "Did you mean 'tally'?" in connote_command("taly").err
    assert connote_command("tally", "missing.toml").status == 2


@pytest.mark.parametrize("code", [command(result="1 / 0"), command(module="a_faulty_one.gone")])
def test_a_command_that_crashes_is_named(install, connote_command, code):
    install(code)
    status, _, err = connote_command("tally", "recipe.toml")
    assert (status, err.count("\n")) == (1, 1)
    assert "a_faulty_one" in err
    assert "a bug in the plugin" in err
    assert connote_command("--help")[::2] == (0, "")


@pytest.mark.parametrize("given", ["1 / 0", "['tally']", "[connote.Command(1, 2, 3)]"])
def test_a_broken_hook_for_commands_costs_a_warning_in_help_only(install, connote_command, given):
    install(HOOK.format("connote_commands()", given))
    status, out, err = connote_command("--help")
    assert (status, "  build " in out, err.count("\n")) == (0, True, 1)
    assert "connote-faulty" in err
    assert "faulty" not in connote_command("build", "recipe.toml").err


def test_a_built_in_command_cannot_be_replaced(install, connote_command):
    install(command(name="build"))
    assert "fine\tpositive" in connote_command("build", "recipe.toml").out
    assert "Count the words." not in connote_command("--help").out
