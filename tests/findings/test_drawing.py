"""The page, the charts and the terminal."""

import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from rich.cells import cell_len

from connote_findings.report import report

NAMES = ["<b>A&B</b>", "_$5 or $6", "[red]x\x1b[2J\u202e", "الجزيرة"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.links = set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.append(data.strip("\u200e"))


def labels(svg):
    return [it.text.strip("\u200e") for it in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.fixture
def corpus(scored):
    def write(names, text="<script>good</script> [bold]day\x1b"):
        size, random = 60 * len(names), np.random.default_rng(0)
        score = random.uniform(-1, 1, size).round(2)
        return scored(
            g=np.repeat(names, 60),
            m=[f"2024-{it % 6 + 1:02}" for it in range(size)],
            label=random.choice(["positive", "negative"], size),
            text=[text] * size,
            score=score,
            words=[f"good {it:+}; <i> {it:+}" for it in score],
        )

    return write


def test_users_text_stays_text_in_the_page_and_the_chart(corpus, connote_command):
    saving = "--html", "page.html", "--chart", "chart.svg"
    status, out, err = connote_command("report", corpus(NAMES), "--by=g", "--time=m", *saving)
    assert (status, err) == (0, "")
    page = Page(Path("page.html").read_text("utf-8"))
    assert {"svg", "mark"} <= page.tags
    assert not {"script", "b", "i"} & page.tags
    assert all(it.startswith(("#", "data:")) for it in page.links)
    shown = {"<b>A&B</b>", "_$5 or $6", "[red]x [2J", "الجزيرة"}
    assert shown | {"<script>"} <= {*page.texts}
    assert shown <= {*labels(Path("chart.svg").read_text("utf-8"))}
    assert "[red]x [2J" in out
    assert not {"\x1b", "\u202e"} & {*out}


def test_a_text_runs_the_way_of_most_of_its_letters(corpus):
    html = report(corpus(["a"], "RT @ali: يوم جميل جدا")).to_html()
    assert '<blockquote dir="rtl">RT @ali' in html


@pytest.mark.parametrize(
    ("name", "count"),
    [("The Evening Post ", 1), ("The Evening Post ", 2), ("人民日报海外版", 6), ("Post", 90)],
)
def test_the_terminal_fits_one_screen_and_cuts_no_figure(
    corpus, connote_command, monkeypatch, name, count
):
    monkeypatch.setenv("COLUMNS", "80")
    path = corpus([f"{name * 3}{it}" for it in range(count)])
    out = connote_command("report", path, "--by=g", "--time=m", "--gold=label").out
    assert max(map(cell_len, out.splitlines())) <= 80
    assert len(out.splitlines()) <= 24
    groups = report(path, by="g", time="m").figures["groups"]
    shown = ["{:+.3f} to {:+.3f}".format(*group["interval"]) in out for group in groups]
    assert sum(shown) >= min(count, 6)
    assert not re.search(r"[\d.]…", out)


def test_many_groups_get_a_panel_each_and_equal_bytes(corpus):
    findings = report(corpus(list("abcde")), by="g", time="m")
    svg = findings.to_svg()
    assert svg.count('id="axes_') == 5
    assert {*"abcde", "2024-01"} <= {*labels(svg)}
    assert svg == findings.to_svg()


def test_a_single_text_and_a_group_with_no_score_are_drawn(scored, connote_command):
    path = scored(g="ab", m=["2024-01-01", ""], score=[0, ""])
    status, out, err = connote_command("report", path, "--by=g", "--time=m", "--html=-")
    assert (status, err, out.count("<svg")) == (0, "", 2)
    assert "nan" not in " ".join(Page(out).texts)


@pytest.mark.parametrize("option", ["--json=a.json", "--html=a.html", "--chart=a.svg"])
def test_an_earlier_report_is_replaced_and_no_other_file(scored, connote_command, option):
    arguments, file = ("report", scored(id=[1], score=[0.5]), option), Path(option.split("=")[1])
    file.write_text('{"text": "my only copy"}\n')
    assert (connote_command(*arguments).status, "only copy" in file.read_text()) == (2, True)
    assert connote_command(*arguments, "--force").status == 0
    assert connote_command(*arguments).status == 0
