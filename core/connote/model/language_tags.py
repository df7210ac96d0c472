"""Which language a BCP 47 tag names."""

import re
from functools import cache


@cache
def language_subtag(tag: str) -> str | None:
    """The code of the language in a tag of several parts, or None if it is no such tag.

    >>> [language_subtag(it) for it in ("ca-valencia", "zh-yue-HK", "no-nyn", "my-recipe", "tr")]
    ['ca', 'yue', 'nn', None, None]
    """
    if not re.fullmatch(r"[A-Za-z]{1,3}([-_][A-Za-z0-9]{1,8})+", tag):
        return None
    import langcodes
    from langcodes.registry_parser import parse_registry

    try:
        parsed = langcodes.Language.get(tag)
    except ValueError:
        return None
    if parsed.variants and not parsed.is_valid():
        return None
    # langcodes resolves some extended subtags, but leaves others, such as that of `ar-arz`.
    for subtag in parsed.extlangs or ():
        entries = (it for it in parse_registry() if it["Type"] == "extlang")  # type: ignore[no-untyped-call]
        if any(it["Subtag"] == subtag and parsed.language in it["Prefix"] for it in entries):
            return subtag
    return parsed.language
