"""A text file reads the same however an editor saved it."""

import pytest

from stackwell_host.text_files import decode

WESTERN = ["plain", "Café", "Größe €5", "São João ½", "Tom\u2019s \u201cbest\u201d", "3°\xa0C"]
OTHER = {"Ночь": "cp1251", "Łódź Źle": "cp1250", "夜の空、星": "cp932"}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def ini(name):
    return f"[theme]\r\nname = {name}\r\n"


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_exactly(encoding):
    texts = [ini(name) for name in (*WESTERN, *OTHER)]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("name", WESTERN)
def test_the_western_code_page_is_read_exactly(name):
    assert decode(ini(name).encode("cp1252")) == ini(name)


@pytest.mark.parametrize("name", OTHER)
def test_a_comment_in_another_code_page_spoils_nothing_else(name):
    text = decode(f"; {name}\r\n{ini('x')}".encode(OTHER[name]))
    assert text.startswith("; ") and text.endswith(f"\r\n{ini('x')}")
