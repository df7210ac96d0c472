import csv
import io
import json
import os
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import openpyxl
import pytest

from connote import Lexicon
from connote.texts import apply_to_file, files, scoring
from connote_texts.engine import machine_code

OURS = ["score", "polarity", "tokens", "positive", "negative", "words"]
AWKWARD = ['say "good"', "good\r\nbad", "bad\rbad", "", "a\tb, c; d", "@ada good", "-3", "'=a"]
FORMULAS = ["=1+1", "=good", "@SUM(A1)", "-2+A1", "- bad", "+cmd|' /C calc'!A0"]


def write_csv(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def read_csv(path, **dialect):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, **dialect))


@pytest.fixture
def comments(tmp_path):
    rows = [[f"00{n}", text] for n, text in enumerate(AWKWARD + FORMULAS)]
    return write_csv(tmp_path / "comments.csv", [["id", "Comment"], *rows])


@pytest.fixture
def run(connote_command, saved):
    return lambda *arguments: connote_command("apply", saved, *arguments)


@pytest.mark.parametrize(("name", "delimiter"), [("out.csv", ","), ("out.tsv", "\t")])
def test_every_row_comes_back_and_no_formula_runs(run, comments, tmp_path, name, delimiter):
    assert run(comments, "--text", "comment", "-o", tmp_path / name).status == 0
    header, *rows = read_csv(tmp_path / name, delimiter=delimiter)
    assert header == ["id", "Comment", *OURS]
    assert [row[0] for row in rows] == [f"00{n}" for n in range(len(rows))]
    assert [row[1] for row in rows] == AWKWARD + [f"'{it}" for it in FORMULAS]
    assert rows[3][2:] == ["", "unknown", "0", "0", "0", ""]
    assert [rows[0][3], rows[2][3]] == ["positive", "negative"]


def test_a_workbook_holds_texts_as_text_and_scores_as_numbers(run, comments, tmp_path):
    for name in ("a.xlsx", "b.xlsx"):
        run(comments, "--text", "2", "-o", tmp_path / name)
    _, *rows = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    assert [(row[1].value, row[1].data_type) for row in rows[-6:]] == [(it, "s") for it in FORMULAS]
    assert rows[0][0].value == "000"
    assert rows[0][2].value > 0
    assert (tmp_path / "a.xlsx").read_bytes() == (tmp_path / "b.xlsx").read_bytes()
    run(tmp_path / "a.xlsx", "--text", "2", "-o", tmp_path / "again.csv")
    assert [row[1] for row in read_csv(tmp_path / "again.csv")[1:9]] == AWKWARD


def test_json_keeps_its_values(run, tmp_path):
    record = {"id": 2**62, "user": {"tags": ["é"]}, "text": "=good \ud83d", "seen": None}
    (tmp_path / "in.jsonl").write_text(json.dumps(record))
    scored = json.loads(run(tmp_path / "in.jsonl").out)
    assert list(scored) == [*record, *OURS]
    assert scored.items() >= {**record, "polarity": "positive", "tokens": 1}.items()
    run(tmp_path / "in.jsonl", "-o", tmp_path / "out.xlsx")
    _, row = openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    assert row[:2] == (str(2**62), '{"tags": ["é"]}')


def test_plain_text_from_a_pipe(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"good, good\n\nbad\n")))
    rows = [line.split("\t") for line in run("-").out.splitlines()]
    assert [(row[0], row[2]) for row in rows] == [
        ("text", "polarity"),
        ("good, good", "positive"),
        ("", "unknown"),
        ("bad", "negative"),
    ]


def test_a_spreadsheets_csv_keeps_its_delimiter_and_decimal_comma(run, tmp_path):
    path = write_csv(tmp_path / "in.csv", [["n", "text"], ["1,5", "café"]], "cp1252", delimiter=";")
    assert run(path).out.splitlines()[1].startswith("1,5;café;0,")


def test_the_users_columns_keep_their_names(run, tmp_path):
    header = ["text", "Score", "words", "connote_words"]
    out = run(write_csv(tmp_path / "in.csv", [header, ["good", "1", "2", "3"]])).out
    ours = ["connote_score", *OURS[1:-1], "connote_connote_words"]
    assert out.splitlines()[0].split(",") == header + ours


def test_the_summary(run, tmp_path):
    (tmp_path / "in.txt").write_text("horror film, good\nhorror qwz\n")
    summary = " ".join(run(tmp_path / "in.txt").err.split())
    assert "Covered 80% of 5 tokens Raised most good ×1 Lowered most horror ×2" in summary
    assert "has no list of negators" in summary


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("id,body\n1,good", [], "no column named 'text'. With --text, give the name or the number"),
        ("id,body\n1,good", ["--text", "bdy"], "Did you mean 'body'?"),
        ("text,text\na,b", [], "2 columns named 'text'"),
        ("id,text\n1,a\n2,b\n3,c,d", ["-o", "old.xlsx"], "line 4"),
        ("id,text\n1," + "a " * 20_000, ["-o", "old.xlsx"], "Row 2 doesn't fit in xlsx"),
        ("a,a,text\n1,2,good", ["-o", "out.jsonl"], "2 columns are named 'a'"),
        ("text\ngood", ["-o", "out.sav"], "End its name in .csv"),
        ("text\ngood", ["-o", "./in.csv"], "is one of the inputs"),
    ],
    ids=range(8),
)
def test_a_mistake_is_named_and_loses_nothing(
    run, tmp_path, monkeypatch, content, options, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text(content)
    (tmp_path / "old.xlsx").write_text("earlier work")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    outcome = run("in.csv", *options)
    assert outcome.status == 2
    assert message in outcome.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_memory_does_not_grow_with_the_rows(lexicon, tmp_path, monkeypatch):
    monkeypatch.setattr(scoring, "_BATCH_TEXTS", 100)
    monkeypatch.setattr("connote_texts.engine.chunks._MOST_PIECES", 5)

    def peak(size):
        rows = ([n, f"@user{n} not good {n} https://example.org/{n}"] for n in range(size))
        path = write_csv(tmp_path / "in.csv", [["id", "text"], *rows])
        tracemalloc.start()
        tally = apply_to_file(lexicon, path, tmp_path / "out.csv")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert tally.polarities == {"negative": size}
        return most

    machine_code.wait_for_compiler()
    peak(1_000)  # imports, and loads the machine code
    assert (peak(8_000) - peak(2_000)) / 6_000 < 25  # bytes a row; any string takes 50


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--by", "sentence"],
        ["--by", "word", "--text", "text", "--text", "title"],
        ["--about", "film,plot"],
        ["--about-column", "title"],
        ["--language-column", "language"],
    ],
)
@pytest.mark.parametrize("platform", [sys.platform, "one without fork"])
def test_several_workers_write_what_one_does(run, tmp_path, monkeypatch, options, platform):
    monkeypatch.setattr(scoring, "_BATCH_TEXTS", 20)
    monkeypatch.setattr(files, "threading", SimpleNamespace(active_count=lambda: 1))
    monkeypatch.setattr(Lexicon, "works_in_threads", True)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform=platform, stdout=sys.stdout))
    words = ["good", "bad.", "film", "love", "plot", "horror", "xyz"]
    rows = [
        [words[n % 3 * 2], "Klingon" * (n % 9 == 0), " ".join(words[n % 7 :][: n % 5]) + f" w{n}"]
        for n in range(400)
    ]
    texts = write_csv(tmp_path / "texts.csv", [["title", "language", "text"], *rows])
    alone, shared = (run(texts, "--jobs", jobs, *options) for jobs in (1, 3))
    assert alone.status == 0
    assert "good" in alone.out
    assert shared == alone


def test_nothing_is_forked_while_another_thread_may_hold_a_lock(lexicon, tmp_path, monkeypatch):
    monkeypatch.setattr(scoring, "_BATCH_TEXTS", 20)
    monkeypatch.setattr(os, "fork", lambda: pytest.fail("forked"), raising=False)
    texts = write_csv(tmp_path / "in.csv", [["text"], *[["a good film"]] * 200])
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lexicon.apply, "bad").result()
        tally = apply_to_file(lexicon, texts, tmp_path / "out.csv", jobs=2)
    assert tally.polarities == {"positive": 200}


SLOW_APPLY = """
import sys, time
from connote.cli import main
from connote.texts import mixed, scoring

def slowly(scorer, request, score=mixed.TableScorer.score):
    if len(request.texts) == scoring._BATCH_TEXTS:
        print("a worker has begun", flush=True)
        time.sleep(0.1)
    return score(scorer, request)

scoring._BATCH_TEXTS, mixed.TableScorer.score = 20, slowly
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_no_worker_outlives_a_stopped_run(saved, tmp_path, stop, status):
    texts = write_csv(tmp_path / "in.csv", [["text"], *[["a good film"]] * 20_000])
    process = subprocess.Popen(
        [sys.executable, "-c", SLOW_APPLY, "apply", saved, texts, "--jobs", "2", "-o", "out.csv"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # shells' jobs ignore it
    )
    assert process.stdout.readline()
    send = os.killpg if stop == "SIGINT" else os.kill  # Ctrl-C reaches the workers too
    send(process.pid, getattr(signal, stop))
    _, err = process.communicate(timeout=60)  # The pipes stay open while any worker lives.
    assert (process.returncode, err) == (status, b"")
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_is_scored_where_standard_output_takes_only_text(
    lexicon, tmp_path, monkeypatch, encoding
):
    """As in a notebook."""
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    texts = write_csv(tmp_path / "in.csv", [["id", "text"], [1, "good"]], encoding)
    apply_to_file(lexicon, texts, tmp_path / "out.csv")
    assert read_csv(tmp_path / "out.csv")[1][3] == "positive"
