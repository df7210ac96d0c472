import pytest

import connote
from connote_findings.quotes import locate, pieces


def quoted(text, words="", lexicon=None, score=0.5):
    example = {"text": text, "words": words, "score": score}
    found = pieces(example | locate(example, lexicon))
    return "".join(f"[{piece}]" if polarity else piece for piece, polarity in found)


@pytest.fixture
def lexicon_of(tmp_path):
    def load(language, **scores):
        rows = "".join(f"{word}\t{score}\n" for word, score in scores.items())
        (tmp_path / "list.tsv").write_text(f"word\tscore\n{rows}", "utf-8")
        return connote.load(tmp_path / "list.tsv", language=language)

    return load


@pytest.mark.parametrize(
    ("language", "word", "text", "marked"),
    [
        ("es", "feliz", "Vi a Feliz y estoy feliz", "Vi a Feliz y estoy [feliz]"),
        ("en", "good", "<b>İt</b> &amp; GOOD, yes", "<b>İt</b> &amp; [GOOD], yes"),
        ("tr", "ışıklı", "ÇOK IŞIKLI", "ÇOK [IŞIKLI]"),
        ("ar", "جميل", "يوم جَمِـيل جدا", "يوم [جَمِـيل] جدا"),
    ],
)
def test_the_lexicon_says_where_its_words_stood(lexicon_of, language, word, text, marked):
    assert quoted(text, lexicon=lexicon_of(language, **{word: 0.9})) == marked


@pytest.mark.parametrize(
    ("text", "words", "marked"),
    [
        ("Goodness, GOOD!", "good +1", "Goodness, [GOOD]!"),
        ("Vi a Feliz y estoy feliz", "feliz +1", "Vi a Feliz y estoy [feliz]"),
        ("Happy days, happy hour", "happy +1", "Happy days, happy hour"),
        ("so Good and good", "good +1; good +1", "so [Good] and [good]"),
        ("so well  done", "well done +1", "so [well  done]"),
        ("很好看也贵，好看", "好看 +1; 贵 -1; 好看 +1", "很[好看]也[贵]，[好看]"),
        ("so😍fine 😍", "😍 +1; fine +1; 😍 +1", "so[😍][fine] [😍]"),
        ("bad (: day", "gone -1; bad -1; (: +1", "[bad] [(:] day"),
    ],
)
def test_without_it_only_what_is_certain_is_marked(text, words, marked):
    assert quoted(text, words) == marked


def test_a_long_text_is_trimmed_to_its_telling_sentence(lexicon_of):
    lexicon, filler = lexicon_of("en", good=0.9, bad=-0.9), "We sat at the table. " * 20
    text = f"{filler}The soup was good. {filler}The wine was bad. {filler}"
    assert quoted(text, lexicon=lexicon) == "… The soup was [good]. …"
    assert quoted(text, lexicon=lexicon, score=-0.5) == "… The wine was [bad]. …"
    assert "The wine was [bad]" in quoted(text, "good +0.4; bad -0.5", score=-0.5)
