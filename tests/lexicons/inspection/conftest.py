import pytest

from connote import Pipeline, read_recipe

FILES = {
    "dictionary.txt": """\
iyi SYN hoş
hoş ANT çirkin
çirkin SYN [red]
kötü SYN =1+1
ışık SYN ziya
ışık SYN nur
ışık SYN şavk
ışık SYN a"b
null SYN NA
<b> SYN l'été
""",
    "wordnet.tab": """\
00000001-a\tlemma\tiyi
00000001-a\tlemma\tgüzel
00000001-a\tdef\t=hoşa giden; [bold]istenen
00000002-n\tlemma\tgüzel
00000002-n\tlemma\tdilber
00000003-a\tlemma\tkötü
""",
    "seeds.tsv": "iyi\tpositive\nkötü\tnegative\n",
    "dictionary.toml": """\
language = "tr"
lexicons = [{ name = "triples", path = "dictionary.txt" }]
mapper = "dictionary"
seeds = { name = "file", path = "seeds.tsv" }
scorer = "ternary"
""",
    "wordnet.toml": """\
language = "tr"
lexicons = [{ name = "omw", path = "wordnet.tab" }, { name = "triples", path = "dictionary.txt" }]
seeds = { name = "file", path = "seeds.tsv" }
refiners = []
""",
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A folder with two recipes and their files, as the current one."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def pipeline_of():
    return lambda name, **changes: Pipeline(read_recipe(f"{name}.toml", **changes))
