import pytest

from connote import ConnoteError
from connote_texts.topics.table import topics_of

TOPICS = {"service": ["waiter", "wait staff"], "price": []}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'topic,words\nservice,"waiter, wait staff"\nprice,\n'),
        ("a.csv", "topic,words\nservice,waiter,wait staff\nprice\n"),
        ("a.csv", "Word;Topic\nwaiter;service\nwait  staff;Service\n;price\n"),
        ("a.csv", "topic,words,said,n\nservice,waiter; wait staff,rude,7\n\nprice,,high,2\n"),
        ("a.csv", "service,waiter,wait staff\nprice\n"),
        ("a.tsv", "My topics\n\ntopic\tword 1\tword 2\nservice\twaiter\twait staff\nprice\t\t\n"),
        ("a.txt", "service: waiter, wait staff\nprice\n"),
        ("a.jsonl", '{"topic":"service","words":["waiter","wait staff"]}\n{"topic":"price"}\n'),
    ],
)
def test_a_table_as_people_save_it(lexicon, save, name, content):
    assert topics_of(str(save(name, content)), lexicon.language) == TOPICS


@pytest.mark.parametrize("given", ["A/C, Booking.com,", ["A/C", "Booking.com", "a/c"]])
def test_a_list(lexicon, given):
    assert topics_of(given, lexicon.language) == {"A/C": [], "Booking.com": []}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("food,price\n", "one topic with its words, or"),
        ("topic,clues\nfood,pie\n", "no column `words`"),
        ("topic,words\n", "names no topic"),
        ("topic,words\n,waiter\n", "line 2: 'waiter' has no"),
    ],
)
def test_a_table_that_is_unclear_is_refused(lexicon, save, content, message):
    with pytest.raises(ConnoteError, match=message):
        topics_of(save("a.csv", content), lexicon.language)


def test_a_missing_file_is_not_taken_for_a_topic(lexicon):
    with pytest.raises(ConnoteError, match="doesn't exist"):
        topics_of("topcis.csv", lexicon.language)
