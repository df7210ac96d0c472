import os
import zipfile
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

import pytest

from connote.cli import main

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def pytest_collection_modifyitems(items):
    if not os.environ.get("CONNOTE_DATA"):
        for item in items:
            if item.get_closest_marker("real_data"):
                item.add_marker(pytest.mark.skip(reason="CONNOTE_DATA names no folder of data"))


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """Keep out of the user's cache. CONNOTE_TEST_CACHE names one that outlasts the run."""
    folder = os.environ.get("CONNOTE_TEST_CACHE") or tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONNOTE_CACHE", str(folder))
        yield


@pytest.fixture
def connote_command(capsys):
    """Run the command line in this process."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def real_file():
    """Find a file or folder under CONNOTE_DATA by its path there, or skip the test."""

    def find(name):
        for folder in filter(None, os.environ.get("CONNOTE_DATA", "").split(os.pathsep)):
            if (path := Path(folder, name)).exists():
                return path.absolute()
        pytest.skip(f"{name} is not under CONNOTE_DATA")

    return find


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def save_workbook(tmp_path):
    def save_workbook(*sheets):
        path = tmp_path / "book.xlsx"
        listed = related = ""
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for n, rows in enumerate(sheets, 1):
                archive.writestr(f"xl/worksheets/{n}.xml", _sheet(rows))
                listed += f'<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>'
                related += _relation(f"r{n}", "worksheet", f"worksheets/{n}.xml")
            archive.writestr(
                "xl/workbook.xml",
                f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}">'
                f"<sheets>{listed}</sheets></workbook>",
            )
            for name, relations in [
                ("xl/_rels/workbook.xml.rels", related),
                ("_rels/.rels", _relation("r", "officeDocument", "xl/workbook.xml")),
            ]:
                archive.writestr(
                    name, f'<Relationships xmlns="{_PACKAGE}">{relations}</Relationships>'
                )
        return path

    return save_workbook


def _relation(name, kind, target):
    return f'<Relationship Id="{name}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'


def _sheet(rows):
    data = "".join(
        f'<row r="{n}">{"".join(map(_cell, row))}</row>' for n, row in enumerate(rows, 1)
    )
    return f'<worksheet xmlns="{_MAIN}"><sheetData>{data}</sheetData></worksheet>'


def _cell(value):
    if isinstance(value, str):
        return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    if isinstance(value, bool):
        return f'<c t="b"><v>{value:d}</v></c>'
    return f"<c><v>{value}</v></c>"
