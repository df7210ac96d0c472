from pathlib import Path

import openpyxl
import pytest


@pytest.fixture(autouse=True)
def files(toy, write):
    book = openpyxl.Workbook()
    for name, label in (("Old", "positive"), ("New", "negative")):
        sheet = book.create_sheet(name)
        for row in (["word", "polarity"], ["fine", label]):
            sheet.append(row)
    book.save("two.xlsx")
    write("bare.csv", "so fine\nfine\n")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("seeds recipe.toml --seeds two.xlsx", "fine\tnegative"),
        ("score recipe.toml fine --corrections two.xlsx", "fine\tnegative"),
        ("score two.xlsx fine", "fine\tnegative"),
        ("apply qaa two.xlsx --text word", "fine,negative,0."),
        ("apply qaa bare.csv --no-header --corrections two.xlsx", "so fine,-0."),
        ("build recipe.toml --words two.xlsx", "fine\tpositive"),
        ("review recipe.toml --words two.xlsx", "fine,positive"),
        ("evaluate seeds.tsv --gold two.xlsx --json -", '"evaluated": 1'),
    ],
)
def test_a_sheet_is_chosen_wherever_a_table_is_read(connote_command, command, expected):
    assert "--sheet, choose: 'Old', 'New'" in connote_command(*command.split()).err
    assert expected in connote_command(*command.split(), "--sheet", "New").out


def test_a_manifest_records_the_options(connote_command):
    Path("words.csv").write_bytes("word:n\nışık:1\n".encode("cp1254"))
    options = "--words words.csv --delimiter : --encoding cp1254 --corrections two.xlsx --sheet New"
    first = connote_command("build", "recipe.toml", *options.split(), "--manifest", "m.toml").out
    assert "\nışık\t" in first
    assert connote_command("build", "m.toml").out == first


def test_an_option_without_a_table_is_refused(connote_command):
    assert "--set seeds.sheet=" in connote_command("build", "recipe.toml", "--sheet", "New").err


def test_a_warning_spells_out_an_escape_code(connote_command, write):
    write("fixes.csv", "My \x1b[2J words\nfine,negative\nbad,positive\n")
    err = connote_command("score", "recipe.toml", "fine", "--corrections", "fixes.csv").err
    assert r"My \x1b[2J words" in err
