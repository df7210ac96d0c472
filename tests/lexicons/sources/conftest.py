from pathlib import Path

import pytest

from connote import language_of


class Contents:
    """A network in words, for comparing with what a file says."""

    def __init__(self, network):
        words, ids = network.words.spelling, network.concepts.id
        senses, glosses, relations = network.senses, network.glosses, network.relations

        def end(word, concept):
            return "@".join([*words[word : word + 1], *ids[concept : concept + 1]])

        self.notes = network.notes
        self.languages = dict(zip(words, network.words.language.tolist(), strict=True))
        self.pos = dict(zip(ids, network.concepts.pos.tolist(), strict=True))
        self.senses = {
            end(word, concept): (rank, count)
            for word, concept, rank, count in zip(
                senses.word, senses.concept, senses.rank, senses.count, strict=True
            )
        }
        self.glosses = {
            (ids[concept], language): text
            for concept, language, text in zip(
                glosses.concept, glosses.language, glosses.text, strict=True
            )
        }
        firsts = map(end, relations.from_word, relations.from_concept)
        seconds = map(end, relations.to_word, relations.to_concept)
        self.relations = sorted(
            f"{first} {relations.names[name]} {second}"
            for first, name, second in zip(firsts, relations.name, seconds, strict=True)
        )


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).with_name("samples")


@pytest.fixture(scope="session")
def contents():
    return lambda source, language="pt": Contents(source.read(language_of(language)))


@pytest.fixture
def edited(samples, tmp_path):
    """A copy of a sample with one piece of text replaced."""

    def edit(name, old="", new="", encoding="utf-8"):
        text = (samples / name).read_text("utf-8")
        assert old in text
        path = tmp_path / Path(name).name
        path.write_bytes(text.replace(old, new).encode(encoding, "replace"))
        return path

    return edit
