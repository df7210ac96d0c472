"""Draw topics in the terminal."""

import math
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from connote.commands import printable
from connote_texts.topics.finding import Topic

_BAR, _SAID, _QUOTED = 6, 2, 5
"""The cells of the longest bar, the words shown each way, and the topics that get quotes."""


def drawing_of(topics: Sequence[Topic], texts: int) -> RenderableType:
    """Complaints to the left and praise to the right, and then quotes on the first topics."""
    if not topics:
        return f"Nothing is judged more than once in these {texts:,} texts."
    most = max(1, *(max(topic.praise, topic.complaints) for topic in topics))
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="bold")
    table.add_column("Topic", overflow="fold", max_width=18)
    table.add_column("Texts", justify="right", no_wrap=True)
    table.add_column("Complaints", justify="right", style="red", no_wrap=True)
    table.add_column("Praise", style="blue", no_wrap=True)
    table.add_column("Mean", no_wrap=True)
    table.add_column("Said of it", overflow="fold")
    for topic in topics:
        left, right = ("█" * math.ceil(_BAR * it / most) for it in (topic.complaints, topic.praise))
        margin = "" if topic.high is None else f" ±{topic.high - topic.mean:.2f}"
        praised, blamed = (
            printable(", ".join(words[:_SAID])) for words in (topic.praised_as, topic.blamed_as)
        )
        said = [
            Text(words, style) for words, style in ((praised, "blue"), (blamed, "red")) if words
        ]
        table.add_row(
            printable(", ".join((topic.topic, *topic.words))),
            f"{topic.mentions:,}",
            f"{topic.complaints:,} {left}",
            f"{right} {topic.praise:,}",
            f"{topic.mean:+.2f}{margin}",
            Text("; ").join(said),
        )
    quotes = Table.grid(padding=(0, 1))
    for topic in topics[:_QUOTED]:
        name = printable(topic.topic)
        for sign, quote in (("+", topic.praise_quote), ("-", topic.complaint_quote)):
            if quote:
                quotes.add_row(name, sign, printable(quote))
                name = ""
    return Group(table, "", quotes)
