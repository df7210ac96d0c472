import pytest

from connote import ConnoteError
from connote.limits import MAX_LINE_LENGTH, MAX_XML_DEPTH
from connote_lexicons.sources.xml_elements import elements


@pytest.fixture
def texts(tmp_path):
    def read(xml):
        (tmp_path / "file.xml").write_text(xml)
        return [element.text for element, _ in elements(tmp_path / "file.xml", None, "w")]

    return read


def test_a_file_may_be_longer_than_an_entry_may(texts):
    entry = "a" * (MAX_LINE_LENGTH // 4)
    assert texts(f"<r>{f'<w>{entry}</w>' * 5}</r>") == [entry] * 5
    with pytest.raises(ConnoteError, match="bytes with no whole entry"):
        texts(f"<r><w>{entry * 5}</w></r>")


def test_nesting(texts):
    def nested(depth):
        return f"{'<r>' * (depth - 1)}<w>a</w>{'</r>' * (depth - 1)}"

    assert texts(nested(MAX_XML_DEPTH)) == ["a"]
    with pytest.raises(ConnoteError, match="nests XML more than"):
        texts(nested(MAX_XML_DEPTH + 1))


@pytest.mark.parametrize("declaration", ['e "text"', 'e SYSTEM "other.txt"', '% e "text"'])
@pytest.mark.parametrize("comment", [0, 200_000])
def test_entities_are_refused(texts, declaration, comment):
    with pytest.raises(ConnoteError, match="declares the XML entity 'e'"):
        texts(f"<!--{' ' * comment}--><!DOCTYPE r [<!ENTITY {declaration}>]><r><w>a</w></r>")


def test_an_external_doctype_is_not_read(texts, tmp_path):
    (tmp_path / "r.dtd").write_text('<!ENTITY e "from the DTD">')
    doctype = f'<!DOCTYPE r SYSTEM "{(tmp_path / "r.dtd").as_uri()}">'
    assert texts(f"{doctype}<r><w>&amp;</w></r>") == ["&"]
    with pytest.raises(ConnoteError, match="undefined entity"):
        texts(f"{doctype}<r><w>&e;</w></r>")
