from pathlib import Path


def test_the_summary_of_a_build(build):
    *lines, signature = build("--min-confidence", "0.9").err.splitlines()
    assert lines == [
        "English        3 positive, 2 negative, 2 unknown",
        "Most positive  good, fine, Turkey",
        "Most negative  bad, turkey",
        "Warning        Only 5 words have a polarity: too few to cover ordinary text.",
        "Sure enough    3 of 7 words have a confidence of 0.9 or more",
        "Seeds          file: 2 used, 1 not found",
        "Not found      missing",
        "Sources        words.txt (your file)",
        "               Norms (CC0)",
        "               seeds.tsv (your file)",
    ]
    assert signature.startswith("connote:")


def test_with_words_it_gives_the_coverage(build):
    Path("asked.txt").write_text("FINE\ngood\nbad\n" + "\n".join("abcdefg"))
    err = build("--words", "asked.txt").err
    assert "3 of 10 words, by basis: 2 seed, 1 graph\n" in err
    assert "a, b, c, d, e and 2 more\n" in err
    assert "Warning" not in err


def test_words_stay_text_and_lines_stay_short(build):
    words = ["[red]", ":smile:", "\x1b]0;x\x07", "\x9b2J\u202e", "long" * 50]
    Path("asked.txt").write_text("\n".join(words), "utf-8")
    lines = build("--words", "asked.txt").err.splitlines()[:-1]
    assert r"[red], :smile:, \x1b]0;x\x07, \x9b2J\u202e," in "\n".join(lines)
    assert all(it.isprintable() and it == it.rstrip() and len(it) <= 80 for it in lines)
