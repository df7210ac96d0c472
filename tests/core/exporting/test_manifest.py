import hashlib
import re
from pathlib import Path

import pytest
import tomli

import connote


def edit(name, pattern, replacement):
    text, count = re.subn(pattern, replacement, Path(name).read_text(), count=1)
    assert count
    Path(name).write_text(text)


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--format vader --min-confidence 0.85",
        "--format csv --details --by sense --set scorer.scale=0.5",
        "--words table.csv --column b --corrections fixes.tsv",
        "--scorer ternary --lexicon more.txt --set mapper.weights.antonym=-2 --details",
    ],
)
def test_it_gives_the_same_bytes_after_a_move(
    build, connote_command, project, monkeypatch, options
):
    Path("table.csv").write_text("a,b\nbad,fine\ngood,=zzz\n")
    Path("fixes.tsv").write_text("fine\tnegative\n")
    Path("more.txt").write_text("fine SYN all_right\n")
    Path("records").mkdir()
    first = build(*options.split(), "--manifest", "records/m.toml")
    monkeypatch.chdir(project.parent)
    monkeypatch.setenv("CONNOTE_CACHE", "another-cache")
    project.rename("moved")
    assert first.status == 0
    assert connote_command("build", "moved/records/m.toml") == first


def test_it_spells_out_the_recipe_and_credits_the_data(build):
    build("-o", "out.yml", "--manifest", "m.toml")
    table = tomli.loads(Path("m.toml").read_text())
    assert (table["scorer"], table["refiners"]) == ({"name": "fixed", "scale": 1}, [])
    assert (table["output"]["format"], table["manifest"]["format"]) == ("quanteda", 1)
    files = {file.pop("name"): file for file in table["manifest"]["files"]}
    assert files["Norms"] == {
        "checksum": f"sha256:{hashlib.sha256(b'1').hexdigest()}",
        "published": f"sha256:{'a' * 64}",
        "licence": "CC0",
        "citation": "Norms, first edition.",
    }
    assert files["seeds.tsv"]["path"] == "seeds.tsv"


@pytest.mark.parametrize("name", ["seeds.tsv", "words.txt", "asked.txt", "../data/norms.txt"])
def test_a_changed_file_is_refused(build, connote_command, name):
    build("--words", "asked.txt", "--manifest", "m.toml")
    Path(name).write_text(Path(name).read_text() + "\n")
    status, out, err = connote_command("build", "m.toml")
    assert (status, out) == (2, "")
    assert f"{Path(name).name} is not the file that m.toml records" in err


def test_python_checks_it_too_unless_the_file_is_replaced_or_its_checksum_deleted(build):
    build("--manifest", "m.toml")
    Path("other.tsv").write_text(Path("seeds.tsv").read_text())
    edit("seeds.tsv", "missing", "absent")
    with pytest.raises(connote.ConnoteError, match="checksum"):
        connote.build("m.toml")
    assert connote.build("m.toml", seeds="other.tsv").provenance.seeds_missing == ["missing"]
    edit("m.toml", r'(path = "seeds.tsv"\n)checksum.*', r"\1")
    assert connote.build("m.toml").provenance.seeds_missing == ["absent"]


@pytest.mark.parametrize(
    ("pattern", "replacement", "status", "message"),
    [
        ("format = 1", "format = 2\nnews = true", 2, "manifest of format 2"),
        ('language = "en"', 'language = "en."', 2, "Did you mean 'en'?"),
        ("a{64}", "b" * 64, 2, "another release of Norms"),
        ("details = false", "detail = true", 2, "Did you mean 'details'?"),
        ('connote = ".*"', 'connote = "0.0.1"', 0, "warning: m.toml was made by connote 0.0.1"),
    ],
)
def test_one_from_elsewhere(build, connote_command, pattern, replacement, status, message):
    build("--manifest", "m.toml")
    edit("m.toml", pattern, replacement)
    outcome = connote_command("build", "m.toml")
    assert outcome.status == status
    assert message in outcome.err


def test_its_format_beats_the_extension_and_an_option_beats_both(build, connote_command):
    vader = build("--format", "vader", "--manifest", "m.toml").out
    assert "out.csv will be vader" in connote_command("build", "m.toml", "-o", "out.csv").err
    assert Path("out.csv").read_text() == vader
    assert connote_command("build", "m.toml", "--format", "tsv").out == build().out
