"""SentiLex-PT, Silva and others' Portuguese lexicon of judgements about people."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar, Literal

import attrs

from connote import Graph, Language, Seed, data
from connote.limits import MAX_WORD_LENGTH
from connote.tables import malformed, read_lines

PT01 = data.Resource(
    name="SentiLex-PT01",
    filename="SentiLex-lem-PT01.txt",
    origin=data.github(
        "efjgrub/sentiment-benchmark-PT",
        "0ac77b188c23d0dde4df243808cd42110857b8ca",
        "SentiLex-lem-PT01.txt",
    ),
    checksum="sha256:42ea78de75e26c1da6ffa34c05aeef0d8f8f1aed32c429d8fcfbd4e67a4d0d8d",
    licence="CC BY 3.0",
    citation="Silva, Carvalho, Costa and Sarmento, 2010. Automatic Expansion of a Social Judgment "
    "Lexicon for Sentiment Analysis.",
)

_ENTRY = r"(?P<word>[^,]+?)(,.+)?\.\s*PoS=(?P<pos>\w+).*?;\s*POL(:N\d)?=(?P<value>-?\d+)\s*;"
"""An inflected form has its lemma after a comma. A verb's first polarity is its subject's."""
_PARTS_OF_SPEECH = {"adj": "a", "n": "n", "v": "v"}

_Labels = dict[tuple[str, str], set[int]]
"""The values that a word has in a part of speech."""

_log = logging.getLogger("connote.seeders")


@attrs.frozen
class Sentilex:
    """Silva and others' Portuguese words, each positive, negative or neutral."""

    name: ClassVar[str] = "sentilex"
    path: Path | None = None
    """Your copy of PT01 or PT02, lemmas or inflected forms. By default, PT01's lemmas."""
    entries: Literal["manual", "all"] = "manual"
    """`all` adds the entries that its authors' classifier labelled."""

    def resources(self, language: Language) -> list[data.Resource]:
        return [] if self.path else [PT01]

    def seeds(self, graph: Graph, language: Language) -> Iterator[Seed]:
        manual, automatic = _read(self.path or data.fetch(PT01))
        labels = automatic | manual if self.entries == "all" else manual
        for (word, pos), values in labels.items():
            if len(values) == 1:  # a form of two lemmas may have two
                yield Seed(word, float(*values), "pt", pos=pos)


def _read(path: Path) -> tuple[_Labels, _Labels]:
    """The manual and the automatic entries."""
    lines = [unicodedata.normalize("NFC", line.strip()) for line in read_lines(path)]
    manual: _Labels = {}
    automatic: _Labels = {}
    pattern, stray = re.compile(_ENTRY, re.IGNORECASE), []
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        origin = re.search(r";\s*ANOT=(MAN|JALC)", line)
        if not (origin and len(line) <= MAX_WORD_LENGTH and (entry := pattern.match(line))):
            expected = "an entry such as 'belo.PoS=Adj;TG=HUM;POL=1;ANOT=MAN'"
            raise malformed(path, number, line, expected)
        if entry["value"] in ("-1", "0", "1"):
            key = entry["word"], _PARTS_OF_SPEECH.get(entry["pos"].lower(), "")
            labels = manual if origin[1] == "MAN" else automatic
            labels.setdefault(key, set()).add(int(entry["value"]))
        else:
            stray.append(str(number))
    if stray:
        shown = ", ".join(stray[:10])
        _log.warning(
            "%s: left out %d polarities other than -1, 0 or 1 (line %s).", path, len(stray), shown
        )
    return manual, automatic
