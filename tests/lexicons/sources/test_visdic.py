from connote_lexicons.sources.visdic import Visdic


def test_senses(samples, contents):
    read = contents(Visdic(samples / "visdic.xml"))
    assert {sense: rank for sense, (rank, _) in read.senses.items()} == {
        "ótimo@visdic:TUR10-1": 1,
        "péssimo@visdic:TUR10-2": 0,
        "ele@visdic:TUR10-3": 0,
        "bem@pwn20:00000030-r": 0,
        "alive@pwn31:00000010-a": -1,
        "late@pwn31:00000020-a": -1,
        "dead@pwn31:00000020-a": -1,
    }
    assert (read.pos["visdic:TUR10-3"], read.pos["pwn20:00000030-r"]) == ("f", "r")
    assert read.glosses == {("visdic:TUR10-1", "pt"): "muito bom"}


def test_relations_of_both_dialects(samples, contents):
    assert contents(Visdic(samples / "visdic.xml")).relations == [
        "alive@pwn31:00000010-a antonym dead@pwn31:00000020-a",
        "pwn20:00000030-r antonym pwn20:00000040-r",
        "visdic:TUR10-1 antonym visdic:TUR10-2",
        "visdic:TUR10-1 same_concept pwn31:00000010-a",
    ]
