"""The built-in experiment `santos`."""

import csv
import json

import pytest

from connote.evaluation import read_experiment

TRIPLES = """\
bom SINONIMO_ADJ_DE bondoso_demais
mau SINONIMO_ADJ_DE ruim
mau ANTONIMO_ADJ_DE bondoso_demais
mesa SINONIMO_N_DE banca
"""
DUMP = "".join(
    json.dumps({"word": word, "lang_code": "pt", "pos_title": "", "senses": [sense]} | more) + "\n"
    for word, sense, more in [
        ("bom", {"glosses": ["que agrada"]}, {"synonyms": [{"word": "bondoso demais"}]}),
        ("mau", {"synonyms": [{"word": "ruim"}]}, {"antonyms": [{"word": "bondoso demais"}]}),
        ("mesa", {"glosses": ["móvel"], "synonyms": [{"word": "banca"}]}, {}),
    ]
)


@pytest.mark.parametrize("content", [TRIPLES, DUMP], ids=["triples", "dump"])
def test_your_dictionary_and_annotators_get_their_rows(
    connote_command, tmp_path, monkeypatch, content
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "triples.txt").write_text(content)
    (tmp_path / "first.csv").write_text("bondoso demais,+\nruim,-\nbanca,-\nmesa,0\n")
    (tmp_path / "second.csv").write_text("bondoso demais,+\nruim,-\nbanca,-\nmesa,+\n")
    outcome = connote_command(
        *("experiment", "santos", "--json", "-", "--only", "w*-annotator-?"),
        *("--set", "wikcionario.path=triples.txt", "--set", "sample.per_class=1"),
        *("--set", 'annotators.paths=["first.csv", "second.csv"]'),
    )
    report = json.loads(outcome.out)
    accuracies = {it["name"]: it["accuracy"] for it in report["rows"]}
    assert accuracies == {"wikcionario-annotator-1": 3 / 4, "wikcionario-annotator-2": 2 / 4}
    # They agree on 3 of 4, and would by chance on (1·2 + 2·2 + 1·0) / 16.
    [agreement] = report["rows"][0]["agreements"]
    assert agreement["kappa"] == pytest.approx((3 / 4 - 6 / 16) / (1 - 6 / 16))


@pytest.mark.real_data
def test_the_clear_seed_sets_score_as_with_the_authors_program(real_file):
    runs = real_file("pt/reference/runs")
    settings = {"protocol.paths": sorted(runs.glob("clear-*.seeds.tsv"))}
    [row] = read_experiment("santos", only=["papel-sentilex"], settings=settings).run().rows
    with (runs / "scores.tsv").open() as file:
        theirs = [it for it in csv.DictReader(file, delimiter="\t") if "clear" in it["run"]]
    assert row.accuracies == [int(it["correct"]) / int(it["evaluated"]) for it in theirs]
    assert [run.classified for run in row.runs] == [int(it["classified"]) for it in theirs]
    assert (round(row.measures.accuracy, 4), round(row.sd, 4)) == (0.6089, 0.1354)


@pytest.mark.real_data
def test_dicionario_aberto_has_its_row_with_no_file_given():
    settings = {"protocol.draws": 2}
    [row] = read_experiment("santos", only=["aberto-sentilex"], settings=settings).run().rows
    assert (row.published, row.published_sd, row.measures.majority) == (0.57, 0.0947, "negative")
    assert row.classified > 20_391  # the paper's
