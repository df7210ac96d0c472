import pytest


@pytest.fixture(autouse=True)
def cache(bare_machine):
    return bare_machine
