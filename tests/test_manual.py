"""The manual is short, its links lead somewhere, and its examples print what it shows."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
manual = runpy.run_path(str(ROOT / "scripts/manual.py"))
PAGES = manual["PAGES"]
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def wording(text):
    return [" ".join(line.split()) for line in NUMBER.sub("#", text).splitlines()]


def numbers(text):
    return [float(number.replace(",", "")) for number in NUMBER.findall(text)]


def anchors(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.real_data
@each([manual["README"], *PAGES])
def test_the_examples_print_what_the_page_shows(page):
    shown, real = page.read_text("utf-8"), manual["with_real_output"](page)
    advice = "If the change is meant, run `make manual`."
    assert wording(shown) == wording(real), advice
    # Another version of a numeric library may move a last digit.
    assert numbers(shown) == pytest.approx(numbers(real), rel=0.02, abs=0.011), advice


def test_the_manual_is_short():
    assert len(PAGES) <= 20
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) <= 24_000


def test_few_examples_are_left_unrun():
    assert sum(page.read_text("utf-8").count(manual["NOT_RUN"]) for page in PAGES) <= 6


@each(PAGES)
def test_the_readme_lists_the_page(page):
    assert f"](docs/{page.name})" in manual["README"].read_text("utf-8")


@each([*sorted(ROOT.glob("*.md")), ROOT / "examples/README.md", *PAGES])
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_pages_that_the_code_names_exist():
    folders = "core", "plugins", "scripts", "benchmarks"
    code = "".join(
        file.read_text("utf-8") for name in folders for file in (ROOT / name).rglob("*.py")
    )
    named = set(re.findall(r"\bdocs/[\w/-]+\.md", code))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
