"""The terms that follow for a lexicon from the licences of its sources."""

import re
from collections.abc import Iterator, Mapping, Sequence

_CONDITIONS = {
    r"\bNC\b|academic|commercial|research": "Not for commercial use without the owners' leave",
    r"\bND\b": "Not to be passed on in a changed form without the owners' leave",
    r"\bSA\b|GPL|GFDL|ODbL|CeCILL": "Share alike: pass it on under the same licence as",
}
_ASKS_ONLY_CREDIT = r"CC[ -]BY|CC0|\bMIT\b|BSD|Apache|ODC-BY|wordnet|public domain"


def terms_of(credits: Sequence[Mapping[str, str]]) -> Iterator[tuple[str, list[str]]]:
    """Each condition that holds for the whole, with the sources that set it."""
    licensed = {f"{it['name']} ({it['licence']})": it["licence"] for it in credits if it["licence"]}

    def matching(pattern: str) -> list[str]:
        return [name for name, licence in licensed.items() if re.search(pattern, licence, re.I)]

    for pattern, condition in _CONDITIONS.items():
        if names := matching(pattern):
            yield condition, names
    understood = matching("|".join([*_CONDITIONS, _ASKS_ONLY_CREDIT]))
    if others := [name for name in licensed if name not in understood]:
        yield "Further terms may hold, so read those of", others
    if own := [credit["name"] for credit in credits if not credit["licence"]]:
        yield "No licence is recorded for these files, so their authors must choose one", own
