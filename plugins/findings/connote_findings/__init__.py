"""What files show: `connote report` on scored texts, and `connote evaluate` against labels."""

from collections.abc import Iterable

from connote import Command, hookimpl


@hookimpl
def connote_commands() -> Iterable[Command]:
    summary = "Compare the tone of scored texts by group and period."
    yield Command("report", summary, "connote_findings.command")
    summary = "Measure lexicons, or scored texts, against people's labels."
    yield Command("evaluate", summary, "connote_findings.evaluate")
