import pytest

from connote import language_of
from connote_languages import inflections


def test_a_prepared_language_has_its_lemmas_without_unpacking_them(tmp_path, monkeypatch):
    monkeypatch.setenv("CONNOTE_CACHE", str(tmp_path))
    with language_of("en").preparing():
        pass
    monkeypatch.setattr(inflections, "_packed", lambda *_: pytest.fail("it was unpacked again"))
    assert inflections.inflections_of.__wrapped__("en").get("mice") == "mouse"
