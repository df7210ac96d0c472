import pytest

from connote.errors import ConnoteError
from connote.tables import Label, read_labels


def said(path, **options):
    return [(label.word, label.value, label.polarity) for label in read_labels(path, **options)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("seeds.tsv", "word\tpositive\nvery bad\tnegative\n"),
        ("seeds.csv", "word,pos\nvery bad,NEG\n"),
        ("seeds.csv", "word, 1\nvery bad, −1\n"),
        ("seeds.txt", "word;+\rvery bad;-\r"),
        ("seeds.txt", "# My seeds\nword 1\nvery bad -1\n"),
        ("seeds.csv", "sep=;\nWord;Label;;\nword;POSİTİVE;;\n;;;\nvery bad;-1,0;;\n"),
        ("seeds.csv", "Seed words, second try\n\nid,term,label\n1,word,+1\n2,very bad,-1\n"),
        ("seeds.tsv", '"word"\t"label"\n"word"\t1\n"very bad"\t-1\n'),
        ("seeds.csv", "positive,word\nnegative,very bad\npos,word\n"),
        ("seeds.jsonl", '{"word": "word", "label": 1}\n{"label": -1, "word": "very bad"}'),
    ],
)
def test_ways_of_saving(save, name, content):
    assert said(save(name, content)) == [("word", 1, "positive"), ("very bad", -1, "negative")]


def test_a_lexicon_file_gives_label_and_score(save):
    path = save(
        "tr.tsv",
        "word\tpolarity\tscore\tconfidence\tbasis\n"
        '"iyi"\tpositive\t0.7\t0.9\tseed\nmasa\tneutral\t-0.1\t\tgraph\nxyz\tunknown\t\t\t\n',
    )
    assert said(path) == [
        ('"iyi"', 0.7, "positive"),
        ("masa", -0.1, "neutral"),
        ("xyz", 0, "unknown"),
    ]


def test_language_and_pos_tell_entries_apart(save):
    path = save("seeds.csv", "word,pos,language,label\ngift,n,en,pos\ngift,,de,neg\n")
    assert read_labels(path) == [
        Label("gift", 1, "positive", "en", "n", line=2),
        Label("gift", -1, "negative", "de", None, line=3),
    ]


def test_a_review_file_gives_only_its_corrections(save, save_workbook):
    rows = [
        ["word", "correction", "polarity", "score", "gloss"],
        ["kötü", "", "negative", "-0,5", "bad, evil"],
        ["ışık", "0", "positive", "0,4", "light"],
        ["'=a", "'+", "negative", "-0,4", ""],
        ["film", "ignore", "positive", "0,1", ""],
    ]
    expected = [("ışık", 0, "neutral"), ("=a", 1, "positive"), ("film", 0, "ignore")]
    path = save("todo.csv", "\r\n".join(map(";".join, rows)).encode("cp1254"))
    assert said(path, encoding="cp1254") == expected
    assert said(save_workbook(rows)) == expected


def test_scales(save):
    path = save("ratings.csv", "good;9\nso-so;5\nbad;2,0\n")
    assert said(path, scale=(1, 9)) == [("good", 1, None), ("so-so", 0, None), ("bad", -0.75, None)]
    assert [value for _, value, _ in said(path, any_scale=True)] == [9, 5, 2]


def test_ones_and_zeros_mean_what_the_scale_says(save):
    path = save("seeds.csv", "good,1\nother,0\n")
    assert said(path, scale=(0, 1))[1] == ("other", -1, None)
    assert said(path, scale=(-1, 1))[1] == ("other", 0, "neutral")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("good,8\nbad,2", {}, r"line 1: 8 is outside -1\.\.1; give the scale"),
        ("good,0.9\nbad,0.1", {}, "give the scale"),
        ("good,1\nbad,0", {}, "give the scale"),
        ("word,label,score\nbad,negative,0.9", {}, "give the scale"),
        ("good,8\nbad,2", {"scale": (1, 7)}, r"line 1: 8 is outside 1\.\.7"),
        ("good,8", {"scale": (5, 5)}, "from low to high"),
        ("good,1\nbad,-1\ngood,-1", {}, "line 1 and line 3 disagree about 'good'"),
        ("good,\nbad,-1", {}, "line 1: 'good' has no label"),
        ("good,1\n,-1\nbad,-1", {}, "line 2: the word is missing"),
        ("word,label,score\ngood,pos,", {}, "line 2: 'good' has no number"),
        ("good,positve\nbad,neg\nill,neg", {}, "line 1.*Did you mean 'positive'"),
        ("word,score\ngood,nan", {}, "line 2: 'nan' is not a label"),
        ("word,score\ngood,0,5", {}, "line 2: 3 cells under a header of 2"),
        ("word,a,b\ngood,1,2", {}, "cannot tell which column.*'word', 'a', 'b'"),
        ("word,mean\ngood,1", {"label_column": "maen"}, "Did you mean 'mean'"),
        ('good,1\n"bad,-1\nill,-1', {}, "line 2: a cell opens with a quote"),
        ('good,1\n"a\nb",1', {}, "line 2.*line break"),
        ("word,negative\ngood,0\nbad,1", {}, "what do the numbers under 'negative' mean"),
        ("term,n,neg\nbad,3,1", {"label_column": "neg"}, "what do the numbers under"),
        ("good\nbad", {}, "words without labels"),
    ],
)
def test_refusals(save, content, options, message):
    with pytest.raises(ConnoteError, match=message):
        read_labels(save("seeds.csv", content), **options)
