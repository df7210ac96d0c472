"""A report as one HTML page, with no script and no outside file."""

from collections.abc import Iterator, Sequence
from html import escape

from connote.evaluation.sections import Bar, Section, percent

_STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h2 { font-size: 1.1rem; margin: 2rem 0 0.5rem; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0.6rem; text-align: right; border-bottom: 1px solid #8884; }
.name { text-align: left; }
.bars { width: 65%; }
.bar { box-sizing: border-box; margin: 2px 0; font-size: 0.8rem; text-indent: 0.4rem;
       text-align: left; white-space: nowrap; color: #111; background: #6cb4ee; }
.published { background: #ccc; }
p, footer { font-size: 0.9rem; opacity: 0.8; overflow-wrap: anywhere; }
footer { margin-top: 2rem; font-family: monospace; }
"""


def page(title: str, sections: Sequence[Section], signature: str) -> str:
    """The page. Every text is escaped."""
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n<h1>{escape(title)}</h1>",
        *(line for section in sections for line in _section(section)),
        f"<footer>{escape(signature)}</footer>\n</html>\n",
    ]
    return "\n".join(lines)


def _section(section: Section) -> Iterator[str]:
    if section.title:
        yield f"<h2>{escape(section.title)}</h2>"
    if section.rows:
        yield f"<table>{_row(section.header, 'th', section.names)}"
        yield from (_row(cells, "td", section.names) for cells in section.rows)
        yield "</table>"
    if section.bars:
        yield from ("<table>", *map(_bars, section.bars), "</table>")
    yield from (f"<p>{escape(note)}</p>" for note in section.notes)


def _row(cells: Sequence[str], tag: str, names: int) -> str:
    openings = [f'{tag} class="name"'] * names + [tag] * len(cells)
    tagged = zip(openings, map(escape, cells), strict=False)
    return f"<tr>{''.join(f'<{opening}>{cell}</{tag}>' for opening, cell in tagged)}</tr>"


def _bars(bar: Bar) -> str:
    values = {"": percent(bar.ours), " published": percent(bar.published)}
    bars = "".join(
        f'<div class="bar{kind}" style="width: {value}%">{value}{kind}</div>'
        for kind, value in values.items()
        if value
    )
    return f'<tr><td class="name">{escape(bar.name)}</td><td class="bars">{bars}</td></tr>'
