import pytest


@pytest.fixture
def pairs():
    """Gives the weights of a network's relations of one name, by their two words in order."""

    def of(network, name):
        relations, chosen = network.relations, network.relations.named(name)
        ends = (network.spellings(it[chosen]) for it in (relations.from_word, relations.to_word))
        keys = [" ".join(sorted(pair)) for pair in zip(*ends, strict=True)]
        assert len(set(keys)) == len(keys)
        return dict(zip(keys, relations.weight[chosen].tolist(), strict=True))

    return of
