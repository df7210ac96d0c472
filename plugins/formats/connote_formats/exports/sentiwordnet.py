"""The format of SentiWordNet 3.0 (Baccianella, Esuli and Sebastiani, 2010)."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import ClassVar, TextIO

import attrs
import numpy as np

from connote import Basis, ConnoteError, Language, LexiconSource, Rows, installed
from connote.tables import Label, malformed, read_lines

_VERSIONS = ("pwn20", "pwn30", "pwn31")
_SCHEME = "pwn30"
"""The format's ids are offsets in WordNet 3.0, and its readers look them up there."""

_log = logging.getLogger("connote.writers")


@attrs.frozen
class SentiWordNet:
    """For NLTK's SentiWordNet reader: a positive and a negative score for each synset.

    A synset's score is the mean of its corrected words' or, if it has none, of all its words'.
    """

    name: ClassVar[str] = "sentiwordnet"
    extensions: ClassVar[tuple[str, ...]] = (".swn",)
    by_concept: ClassVar[bool] = True

    def write(self, rows: Rows, language: Language, file: TextIO) -> None:
        if "same_concepts" not in rows.keys:
            raise ConnoteError(
                "sentiwordnet has a row for each synset, and these rows are words. Use `connote "
                'build --format sentiwordnet`, or connote.Export with format="sentiwordnet".'
            )
        synsets, terms = _synsets(rows, language), _terms(rows.words)
        file.write("# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n")
        for (pos, offset), places in sorted(synsets.items()):
            corrected = [place for place in places if rows.basis[place] == Basis.CORRECTION]
            score = round(rows.scores.score[corrected or places].mean(), 4)
            scores = f"{max(0, score):g}\t{max(0, -score):g}"
            words = " ".join(terms[place] for place in places)
            gloss = rows.keys["gloss"][places[0]] or "-"  # readers take two tabs for one
            file.write(f"{pos}\t{offset}\t{scores}\t{words}\t{gloss}\n")

    @classmethod
    def claims(cls, path: Path, head: bytes) -> bool:
        """Whether a file is in this format, as SentiWordNet itself is."""
        return bool(re.search(rb"(?m)^[anrsv]\t\d{8}\t[\d.e-]+\t[\d.e-]+\t\S+#\d", head))

    def read(self, path: Path) -> Iterator[Label]:
        """Each word, with the mean of its senses' scores. The nth sense weighs 1/n."""
        totals: defaultdict[str, float] = defaultdict(float)
        weights: defaultdict[str, float] = defaultdict(float)
        for number, line in enumerate(read_lines(path), 1):
            if line.lstrip().startswith("#") or not line.strip():
                continue
            try:
                _, _, positive, negative, terms, *_ = line.split("\t")
                for term in terms.split():
                    spelling, _, rank = term.rpartition("#")
                    word, weight = spelling.replace("_", " "), 1 / int(rank)
                    totals[word] += (float(positive) - float(negative)) * weight
                    weights[word] += weight
            except (ValueError, ZeroDivisionError):
                raise malformed(path, number, line, "a synset of SentiWordNet") from None
        return (Label(word, total / weights[word]) for word, total in totals.items())


def _synsets(rows: Rows, language: Language) -> dict[tuple[str, str], list[int]]:
    """The places of the scored rows, by the part of speech and offset of their synsets."""
    scored = np.flatnonzero(rows.basis != "").tolist()
    stated = {place: rows.keys["same_concepts"][place].split("\t") for place in scored}
    foreign = (it for ids in stated.values() if _SCHEME not in map(_scheme, ids) for it in ids)
    translated, synsets, lost = _translation(foreign, language), defaultdict(list), 0
    for place, ids in stated.items():
        own = [it for it in (*ids, *map(translated.get, ids)) if it and _scheme(it) == _SCHEME]
        if own:
            offset, _, pos = own[0].partition(":")[2].partition("-")
            synsets[pos, offset].append(place)
        lost += not own
    if not synsets:
        raise ConnoteError(
            "sentiwordnet's rows are synsets of WordNet 3.0, and no scored sense is linked to one. "
            "Use tsv or csv, with --by sense."
        )
    if lost:
        _log.warning(
            f"{lost:,} of {len(scored):,} senses have no synset in WordNet 3.0, and are left out."
        )
    return synsets


def _translation(ids: Iterable[str], language: Language) -> dict[str, str]:
    """WordNet 3.0's id for each concept of the other versions that these ids are of."""
    used = set(map(_scheme, ids))
    if not used & {*_VERSIONS, "ili"}:
        return {}
    own = {ili: concept for concept, ili in _interlingual_ids(_SCHEME, language)}
    pairs = (pair for it in _VERSIONS if it in used for pair in _interlingual_ids(it, language))
    return own | {concept: own[ili] for concept, ili in pairs if ili in own}


def _interlingual_ids(scheme: str, language: Language) -> list[tuple[str, str]]:
    sources = {source.name: source for source in installed(LexiconSource)}
    network = sources["ili"](scheme).read(language)
    ids, links = network.concepts.id, network.relations
    pairs = zip(links.from_concept.tolist(), links.to_concept.tolist(), strict=True)
    return [(ids[concept], ids[ili]) for concept, ili in pairs]


def _scheme(concept: str) -> str:
    return concept.partition(":")[0]


def _terms(words: list[str]) -> list[str]:
    """Each row's word with the number of its sense.

    >>> _terms(["fine", "fine", "all right"])
    ['fine#1', 'fine#2', 'all_right#1']
    """
    senses: Counter[str] = Counter()
    terms = []
    for word in words:
        senses[word] += 1
        terms.append(f"{'_'.join(word.split())}#{senses[word]}")
    return terms
