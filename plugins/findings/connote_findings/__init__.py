"""`connote report`: from scored texts to figures, charts and a methods paragraph."""

from connote import Command, hookimpl


@hookimpl
def connote_commands() -> list[Command]:
    summary = "Compare the tone of scored texts by group and period."
    return [Command("report", summary, "connote_findings.command")]
