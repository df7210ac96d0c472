"""The one family of errors that connote raises on purpose."""

from collections.abc import Iterable


class ConnoteError(Exception):
    """A mistake that the user can mend. The message says what was wrong, where, and what to do."""


class PluginError(ConnoteError):
    """A plugin broke its side of the contract. The message names it."""


class PluginWarning(UserWarning):
    """A plugin is broken, and connote goes on without it."""


def did_you_mean(name: str, candidates: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no candidate is near.

    >>> did_you_mean("sprad", ["spread", "ternary"])
    " Did you mean 'spread'?"
    """
    import difflib

    by_lower_case = {candidate.lower(): candidate for candidate in candidates}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1)
    return f" Did you mean '{by_lower_case[nearest[0]]}'?" if nearest else ""
