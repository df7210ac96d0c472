import random

import pytest

import connote

PRAISE = ["good", "great", "lovely", "superb", "pleasant"]
BLAME = ["bad", "awful", "nasty", "dreadful", "dirty"]
THINGS = [
    "room",
    "bed",
    "breakfast",
    "garden",
    "pool",
    "lobby",
    "lift",
    "bar",
    "shower",
    "desk",
    "porch",
    "towel",
]
ROWS = [
    *((word, "positive", 0.8, "seed", 1) for word in PRAISE),
    *((word, "negative", -0.8, "seed", 1) for word in BLAME),
    *((word, "neutral", 0, "graph", 0) for word in [*THINGS, "paper", "thin", "rose"]),
    ("murder", "negative", -0.8, "seed", 0),
    ("cheap", "positive", 0.6, "correction", ""),
    ("Oslo", "neutral", 0, "graph", 0),
    ("italian", "neutral", 0, "rule", ""),
]


@pytest.fixture(scope="session")
def general_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("adapting") / "general.tsv"
    lines = [f"{word}\t{it}\t{score}\t\t{basis}\t{op}\ten" for word, it, score, basis, op in ROWS]
    header = "word\tpolarity\tscore\tconfidence\tbasis\topinion\tlanguage"
    path.write_text("\n".join([header, *lines]) + "\n", "utf-8")
    return path


@pytest.fixture(scope="session")
def general(general_file):
    return connote.load(general_file)


@pytest.fixture(scope="session")
def reviews():
    """Make reviews and their labels. Each has two known opinions, or none if not `opinions`.

    A third of each side's also say one of that side's `good` or `bad` things.
    """

    def make(size, good=(), bad=(), *, opinions=True):
        rng, texts, labels = random.Random(0), [], []
        for number in range(size):
            words, own = (PRAISE, good) if number % 2 else (BLAME, bad)
            said = rng.sample(words if opinions else THINGS, 2)
            said += [it for it in own if rng.random() < (1 / 3 if opinions else 0.8)]
            said += ["a murder"] * (rng.random() < 0.3)
            texts.append(" ".join(f"The {rng.choice(THINGS)} was {it}." for it in said))
            labels.append("positive" if number % 2 else "negative")
        return texts, labels

    return make
