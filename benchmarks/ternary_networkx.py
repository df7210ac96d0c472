"""The peer of benchmarks/ternary.py: the same propagation as a plain script, with networkx.

python benchmarks/ternary_networkx.py TRIPLES SEEDS OUTPUT
"""

import sys
from collections import deque
from pathlib import Path

import networkx

CLASSES = ("positive", "negative", "neutral")
OPPOSITES = {"positive": "negative", "negative": "positive", "neutral": "neutral"}


def polarity(votes: dict[str, int]) -> str:
    most = max(votes.values())
    winners = [label for label, count in votes.items() if count == most]
    return "unknown" if not most else winners[0] if len(winners) == 1 else "ambiguous"


def main(triples: Path, seed_file: Path, output: Path) -> None:
    graph = networkx.Graph()
    for line in triples.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            first, relation, second, *_ = line.split()
            kind = relation[:3].lower()
            is_new = first != second and not graph.has_edge(first, second)
            if is_new and kind in ("syn", "sin", "ant"):
                graph.add_edge(first, second, inverts=kind == "ant")

    seeds = dict(line.split("\t") for line in seed_file.read_text("utf-8").splitlines())
    votes = {word: dict.fromkeys(CLASSES, 0) for word in graph}
    queue = deque(word for word in graph if word in seeds)
    iteration, visited = dict.fromkeys(queue, 0), set()
    for word in queue:
        votes[word][seeds[word]] = 1
    while queue:
        word = queue.popleft()
        visited.add(word)
        label = polarity(votes[word])
        for neighbour, edge in graph[word].items():
            if neighbour not in visited:
                if label in CLASSES:
                    votes[neighbour][OPPOSITES[label] if edge["inverts"] else label] += 1
                if neighbour not in iteration:
                    iteration[neighbour] = iteration[word] + 1
                    queue.append(neighbour)

    with output.open("w", encoding="utf-8") as file:
        file.write("word\tpolarity\tscore\tpositive_votes\tnegative_votes\tneutral_votes\t")
        file.write("iteration\tstrength\n")
        for word in sorted(graph):
            positive, negative, neutral = counts = votes[word].values()
            total, label = sum(counts), polarity(votes[word])
            score = f"{(positive - negative) / total:.4g}" if total else ""
            strength = f"{max(counts) / total:.4g}" if label in CLASSES else ""
            file.write(f"{word}\t{label}\t{score}\t{positive}\t{negative}\t{neutral}\t")
            file.write(f"{iteration.get(word, -1)}\t{strength}\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
