from connote.data.pip_settings import pip_setting


def test_the_environment_overrules_the_file(tmp_path, monkeypatch):
    assert pip_setting("index-url") is None
    (tmp_path / "pip.conf").write_text("[global]\nindex-url = file:///from%20file\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    assert pip_setting("index-url") == "file:///from%20file"
    monkeypatch.setenv("PIP_INDEX_URL", "file:///from-variable")
    assert pip_setting("index-url") == "file:///from-variable"
