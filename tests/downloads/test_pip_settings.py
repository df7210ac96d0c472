import pytest

from connote_downloads.pip_settings import pip_options, places


def addresses():
    return [place.address for place in places(pip_options())]


def test_variables_overrule_a_commands_section_and_that_the_global_one(tmp_path, monkeypatch):
    (tmp_path / "pip.conf").write_text(
        "[install]\nindex_url = /own%20\n[global]\nindex-url = /all\ndefault-timeout = 60\n"
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    assert (pip_options()["index-url"], pip_options()["timeout"]) == ("/own%20", "60")
    monkeypatch.setenv("PIP_INDEX_URL", "/variable")
    assert pip_options()["index-url"] == "/variable"


@pytest.mark.parametrize(("chosen", "read"), [("chosen.conf", False), ("absent.conf", True)])
def test_a_chosen_file_rules_out_the_users(tmp_path, monkeypatch, chosen, read):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    (tmp_path / "pip").mkdir()
    (tmp_path / "pip" / "pip.conf").write_text("[global]\nproxy = users\n")
    (tmp_path / "chosen.conf").write_text("[global]\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / chosen))
    assert (pip_options().get("proxy") == "users") == read


def test_the_default_index_is_asked_only_if_nothing_replaces_it(monkeypatch):
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", "/one /two")
    assert addresses() == ["/one", "/two", ""]
    monkeypatch.setenv("UV_DEFAULT_INDEX", "/main")
    assert addresses() == ["/main", "/one", "/two"]
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", "/folder")
    assert addresses() == ["/folder"]
