"""A report as a file: an HTML page with no script and no outside file, or JSON."""

import json
from collections.abc import Sequence
from typing import Any, Protocol

from connote.reports.sections import Section, percent


class Saveable(Protocol):
    """A report that --json and --html can save."""

    @property
    def title(self) -> str: ...
    @property
    def signature(self) -> str: ...
    def to_json(self) -> str: ...
    def to_html(self) -> str: ...


def html_page(title: str, sections: Sequence[Section], signature: str) -> str:
    """The page. Every text is escaped."""
    import jinja2

    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("connote.reports", "."),
        autoescape=True,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    template = pages.get_template("page.html")
    return template.render(title=title, sections=sections, signature=signature, percent=percent)


def as_json(document: dict[str, Any]) -> str:
    """The document, with null for a figure that is undefined."""
    defined = json.loads(json.dumps(document), parse_constant=lambda _nan: None)
    return json.dumps(defined, indent=2, ensure_ascii=False) + "\n"
