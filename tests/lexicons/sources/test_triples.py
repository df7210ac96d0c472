import gzip
import random
import unicodedata

import pytest

from connote import ConnoteError, language_of, read_recipe
from connote_lexicons.sources.aberto import DicionarioAberto
from connote_lexicons.sources.triples import Papel, Triples
from connote_lexicons.sources.wikcionario import Wikcionario

PORTUGUESE = language_of("pt")
SAMPLE = """\
# três pares
ótimo SINONIMO_ADJ_DE bom\t;pop;
bom ANTONIMO_ADJ_DE mau :: ;;Bras

bom_senso SINONIMO_N_DE juízo
"""
STATED = [
    ("ótimo", "synonym", "bom", "a"),
    ("bom", "antonym", "mau", "a"),
    ("bom_senso", "synonym", "juízo", "n"),
]


@pytest.fixture
def read(tmp_path):
    def read(content, source=Triples, language=PORTUGUESE, **options):
        path = tmp_path / "triples.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return source(path=path, **options).read(language)

    return read


def stated(network):
    relations = network.relations
    names = [relations.names[code] for code in relations.name]
    first, second = map(network.spellings, (relations.from_word, relations.to_word))
    return list(zip(first, names, second, relations.pos.tolist(), strict=True))


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.replace("\n", "\r\n").encode("latin-1"),
        SAMPLE.replace("\n", "\r").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        unicodedata.normalize("NFD", SAMPLE),
        SAMPLE.replace(" ::", "").replace(" ", "\t"),
        SAMPLE.replace("\n", " \t\t\n  "),
        gzip.compress(SAMPLE.encode(), mtime=0),
    ],
    ids=["plain", "latin-1", "bom", "utf-16", "nfd", "tabs", "padded", "gzip"],
)
def test_a_file_reads_alike_however_it_was_saved(read, content):
    network = read(content)
    assert stated(network) == STATED
    assert network.notes == []


def test_an_underscore_can_read_as_a_space(read):
    network = read("bom_senso SYN _\n", underscore="space")
    assert network.words.spelling == ["bom senso", "_"]


def test_tabs_let_a_phrase_hold_spaces(read):
    network = read("de bom grado\tsyn\tcom gosto\nbom SYN belo\tpop\tBras\n")
    assert network.words.spelling == ["de bom grado", "com gosto", "bom", "belo"]


def test_fields_may_be_quoted_and_a_relation_may_hold_spaces(read):
    network = read('"a b" "SYN" "c"\n"c"\t"is like"\t"d"\n', relations={"is like": "synonym"})
    assert stated(network) == [("a b", "synonym", "c", ""), ("c", "synonym", "d", "")]


def test_a_fourth_field_is_dropped_with_a_note(read):
    network = read("bad SYN ill\nbad SYN punk sour\n")
    assert network.words.spelling == ["bad", "ill", "punk"]
    assert "first line 2" in network.notes[0]


def test_a_hypernym_is_stored_from_the_narrower_word(read):
    network = read("animal HIPERONIMO_DE cão\ngato HIPONIMO_DE animal\n")
    assert stated(network) == [
        ("cão", "hypernym", "animal", ""),
        ("gato", "hypernym", "animal", ""),
    ]


def test_the_recipe_maps_relations_and_its_longest_pattern_wins(read):
    relations = {"OP*": "synonym", "oposto_*": "antonym", "ANTECEDE": "ignore"}
    network = read("a OPOSTO_DE b\nc ANTECEDE d\ne OPINA f\n", relations=relations)
    assert stated(network) == [("a", "antonym", "b", ""), ("e", "synonym", "f", "")]
    assert network.notes == []


def test_unmapped_relations_are_counted_and_make_no_words(read):
    network = read("a PARTE_DE b\nc SYN d\ne PARTE_DE f\ng CAUSA h\n")
    assert network.words.spelling == ["c", "d"]
    assert "3 line(s)" in network.notes[0]
    assert "PARTE_DE (2), CAUSA (1)" in network.notes[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a SYN b\nc SYN\n", "line 2: expected `word RELATION word`"),
        ("a,SYN,b\n", "with spaces or tabs"),
        ("a OPOSTO b\n", r"no relation to use.*OPOSTO \(1\)"),
        ("", "no relation to use"),
    ],
)
def test_a_useless_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(ConnoteError, match=message):
        read(content)


@pytest.mark.parametrize("source", [Papel, Wikcionario, DicionarioAberto])
def test_a_named_dictionary_is_portuguese_and_has_spaces(read, source):
    network = read(SAMPLE, source, language_of("en"))
    assert network.sources == [source.name]
    assert list(network.vocabulary("pt")) == ["ótimo", "bom", "mau", "bom senso", "juízo"]


def test_a_dictionary_without_an_origin_says_who_publishes_it():
    with pytest.raises(ConnoteError, match=r"Onto\.PT.*`path`"):
        Wikcionario().read(PORTUGUESE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
def test_the_lexicon_option_chooses_triples(tmp_path, encoding):
    (tmp_path / "mine.txt").write_text(SAMPLE, encoding)
    assert read_recipe("pt", lexicons=[tmp_path / "mine.txt"]).lexicons[-1].name == "triples"


@pytest.mark.parametrize(
    "head",
    [
        b"",
        b"# Demo\tpor\turl\tlicence\n01123148-a\tlemma\tbom\n",
        b"UTF-8\nbueno|1\n-|libre sin culpa|malo (Antonimo)\n",
        b'{"word": "NATO", "lang": "English"}\n',
        b'["a SYN b"]',
        b"<!DOCTYPE WN SYSTEM 'a.dtd'>\n",
        b"i1\t00001740-a\n",
        b"good\tpositive\nbad\tnegative\n",
    ],
)
def test_other_formats_are_not_claimed(tmp_path, head):
    assert not Triples.claims(tmp_path / "file.txt", head)


@pytest.mark.parametrize("seed", range(5))
def test_shuffled_lines_state_the_same_relations(read, seed):
    lines = SAMPLE.splitlines()
    random.Random(seed).shuffle(lines)
    assert sorted(stated(read("\n".join(lines)))) == sorted(STATED)


def test_damaged_input_gives_whole_words_or_a_message(read, tmp_path):
    chance, whole = random.Random(0), SAMPLE.encode()
    damaged = [whole[:size] for size in range(len(whole))]
    for _ in range(300):
        garbled = bytearray(whole)
        for place in chance.sample(range(len(whole)), chance.randint(1, 12)):
            garbled[place] = chance.choice([*b"\t\n\r _#:\0", chance.randrange(256)])
        damaged += [bytes(garbled), bytes(chance.sample(whole, len(whole)))]
    outcomes = set()
    for content in damaged:
        assert Triples.claims(tmp_path, content) in (True, False)
        try:
            words = read(content).words.spelling
        except ConnoteError as error:
            assert "triples.txt" in str(error)
            outcomes.add("refused")
        else:
            assert all(word and word == " ".join(word.split()) for word in words)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


@pytest.mark.real_data
def test_papel_has_the_papers_words():
    network = Papel().read(PORTUGUESE)
    assert len(network.words.spelling) == 43_375
    assert "pedra angular" in network.words.spelling
