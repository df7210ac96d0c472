from connote import language_of


def test_traditional_characters_fold_to_simplified_ones():
    fold = language_of("zh").fold
    assert [fold(it) for it in ("快樂", "快乐", "不滿 OK！")] == ["快乐", "快乐", "不满 ok!"]
