import pytest

from connote import language_of


def first_known(code, word, known):
    """The lemma that a lexicon of these words would take."""
    for spelling, negated in language_of(code).lemmas(language_of(code).fold(word)):
        if spelling in known:
            return f"not {spelling}" if negated else spelling
    return None


TURKISH = """
güzel şeref şerefsiz başarı başarısız sevmek sevme kitap akıl his gitmek beklemek demek yemek kız
kızmak taş taşlamak dönem dönmek ölmek olmak beğenmek anlamak anlam su renk ali mutlu
bit bitmek hal halt asker askeri
"""


@pytest.mark.parametrize(
    ("word", "lemma"),
    {
        "güzeldi": "güzel",
        "güzelsiniz": "güzel",
        "mutluyduk": "mutlu",
        "şerefsizler": "şerefsiz",
        "başarısızdı": "başarısız",
        "başarılarından": "başarı",
        "kitabımızdaki": "kitap",
        "rengi": "renk",
        "aklı": "akıl",
        "hissi": "his",
        "suyu": "su",
        "ali'nin": "ali",
        "sevdim": "sevmek",
        "seveceğiz": "sevmek",
        "sevilen": "sevmek",
        "sevmesi": "sevme",
        "gidiyor": "gitmek",
        "bekliyorum": "beklemek",
        "diyor": "demek",
        "yiyecekler": "yemek",
        "bitti": "bitmek",
        "halde": "hal",
        "askerin": "asker",
        "bekliyodum": "beklemek",
        "kızdı": "kızmak",
        "kızın": "kız",
        "taşlar": "taş",
        "döneme": "dönem",
        "öldü": "ölmek",
        "oldu": "olmak",
        "sevmedim": "not sevmek",
        "sevmem": "not sevmek",
        "sevmez": "not sevmek",
        "sevmeden": "not sevmek",
        "sevemedim": "not sevmek",
        "beğenmiyorum": "not beğenmek",
        "anlamıyor": "not anlamak",
        "hiç sevmedim": "not sevmek",
        "güzel değildi": "not güzel",
    }.items(),
)
def test_turkish(word, lemma):
    assert first_known("tr", word, TURKISH.split()) == lemma


@pytest.mark.parametrize("word", ["başarısız", "başarısızlar", "başarısızlığı"])
def test_turkish_never_drops_siz(word):
    assert first_known("tr", word, ["başarı", "başarmak"]) is None


@pytest.mark.parametrize(
    ("code", "word", "known", "lemma"),
    [
        ("en", "happiest", "happy", "happy"),
        ("en", "mice", "mouse", "mouse"),
        ("en", "gave up", "give up", "give up"),
        ("en", "well-being", "wellbeing", "wellbeing"),
        ("en", "not very good", "good", "not good"),
        ("es", "aburridas", "aburrir,aburrido", "aburrido"),
        ("es", "riquísimas", "rico", "rico"),
        ("es", "lindas", "lindar,lindo", "lindo"),
        ("es", "felizmente", "feliz", "feliz"),
        ("es", "quejar", "quejarse", "quejarse"),
        ("es", "hundimiento", "hundir", "hundir"),
        ("it", "bellissima", "bello", "bello"),
        ("it", "dell'amore", "amore", "amore"),
        ("fr", "n'aime", "aimer,aime", "not aime"),
        ("id", "menyenangkan", "senang", "senang"),
        ("id", "ketidakadilan", "adil", "not adil"),
        ("id", "ketidakadilannya", "adil,ketidakadilan", "ketidakadilan"),
        ("cs", "nevidí", "vidět", "not vidět"),
        ("cs", "nemyslel", "myslit,myslet", "not myslet"),
        ("cs", "nejhorší", "špatný", "špatný"),
        ("ja", "楽しかった", "楽しい", "楽しい"),
        ("ja", "楽しくなかった", "楽しい", "not 楽しい"),
        ("ja", "感動しました", "感動", "感動"),
        ("ja", "喜んでいます", "喜ぶ", "喜ぶ"),
        ("ja", "好きじゃない", "好き", "not 好き"),
        ("ja", "気 が 重い", "気が重い", "気が重い"),
        ("ja", "オシャレ", "おしゃれ", "おしゃれ"),
        ("ko", "행복했어요", "행복하다", "행복하다"),
        ("ko", "나빴어요", "나쁘다,나다", "나쁘다"),
        ("ko", "운다", "울다", "울다"),
        ("ko", "운전", "울다", None),
        ("ko", "귀여운", "귀엽다", "귀엽다"),
        ("ko", "힘든", "힘들다", "힘들다"),
        ("ko", "빨라요", "빠르다", "빠르다"),
        ("ko", "친구들에게는", "친구", "친구"),
        ("ko", "좋지않아요", "좋다", "not 좋다"),
        ("ko", "안좋아요", "좋다", "not 좋다"),
        ("ko", "감동도없고", "감동", "not 감동"),
        ("ar", "بأخلاقهم", "اخلاق", "اخلاق"),
        ("ar", "وللسعادة", "سعاده", "سعاده"),
        ("ar", "والجميلة", "جميل", "جميل"),
    ],
)
def test_other_languages(code, word, known, lemma):
    assert first_known(code, word, known.split(",")) == lemma


@pytest.mark.parametrize("code", ["tr", "en", "ja", "id", "ko"])
@pytest.mark.parametrize(
    "word",
    ["", " ", "'", "-", "a", "yor", "de ve", "\0", "\udcff", pytest.param("ler" * 3000, id="long")],
)
def test_any_string_may_be_asked(code, word):
    assert word not in [lemma.spelling for lemma in language_of(code).lemmas(word)]


def test_a_dictionary_attests_inflected_forms():
    spanish = language_of("es")
    assert spanish.attests("cortes")
    assert not spanish.attests("verguenzaa")
