"""Time `connote apply es` against vaderSentiment on one file of tweets, as whole processes.

    python -m benchmarks.apply [FILE]

FILE is a csv with a column `text`. Without it, 200,000 tweets are made up: Spanish words by Zipf's
law, some of them inflected or misspelt, with handles, links, punctuation and emoji. Repeating a
small real sample would flatter connote, whose work grows with the vocabulary.
"""

import csv
import sys
from pathlib import Path

import numpy as np

import connote
from benchmarks.timing import python, scratch, side_by_side

TWEETS = 200_000
ENDINGS = ["", "s", "n", "mos", "ba", "do", "ndo", "q"], [0.72, 0.12, 0.04] + [0.024] * 5
MARKS = ["", ",", ".", "!!", "?", " 😍", " :("], [0.87, 0.05, 0.04, 0.02, 0.01, 0.005, 0.005]

VADER = """
import csv, sys
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

score = SentimentIntensityAnalyzer().polarity_scores
with open(sys.argv[1], encoding="utf-8", newline="") as source:
    with open(sys.argv[2], "w", encoding="utf-8", newline="") as output:
        rows, writer = csv.reader(source), csv.writer(output)
        header = next(rows)
        place = header.index("text")
        writer.writerow([*header, "neg", "neu", "pos", "compound"])
        writer.writerows([*row, *score(row[place]).values()] for row in rows)
"""


def write_tweets(path: Path, lexicon: connote.Lexicon) -> None:
    random = np.random.default_rng(0)
    grammar = sorted(lexicon.language.function_words | lexicon.language.negators)
    words = [word for word in lexicon if word.isalpha() and word.islower()]
    ranked = np.concatenate([random.permutation(grammar)[:100], random.permutation(words)])
    chances = 1 / (np.arange(len(ranked)) + 2.7)
    lengths = random.integers(5, 26, TWEETS)
    ranks = random.choice(len(ranked), lengths.sum(), p=chances / chances.sum())
    endings = np.where(ranks < 100, "", random.choice(ENDINGS[0], len(ranks), p=ENDINGS[1]))
    tokens = (
        ranked[ranks].astype(object) + endings + random.choice(MARKS[0], len(ranks), p=MARKS[1])
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text"])
        for number, tweet in enumerate(np.split(tokens, np.cumsum(lengths)[:-1])):
            handle = f"@user{random.integers(50_000)} " * (number % 2)
            link = f" https://example.org/{number:x}" * (number % 5 == 0)
            writer.writerow([number, handle + " ".join(tweet).capitalize() + link])


def measure(tweets: Path | None = None) -> tuple[float, float]:
    """connote's seconds, with the lexicon built, and vaderSentiment's."""
    lexicon = connote.build("es")
    with scratch() as folder:
        output = Path(folder, "scored.csv")
        if tweets is None:
            tweets = Path(folder, "tweets.csv")
            write_tweets(tweets, lexicon)
        ours = "-m", "connote", "apply", "es", tweets, "-o", output
        return side_by_side(lambda: python(*ours), lambda: python("-c", VADER, tweets, output))


if __name__ == "__main__":
    ours, theirs = measure(*map(Path, sys.argv[1:2]))
    print(f"connote {ours:.1f} s, vaderSentiment {theirs:.1f} s: {theirs / ours:.1f} times as fast")
