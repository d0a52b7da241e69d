"""Fumen pages. The strings and their expected values come from npm's tetris-fumen."""

import pytest

from stackwell_host.errors import UserError
from stackwell_host.fumen import Piece, Quiz, read_pages

ROW = "XXXX......"
FIELDS = {
    "the rise flag": ("v115@bhD8BeM8AeAYJ", ["XXXX..XXXX"]),
    "rise, then mirror": ("v115@bhhlHeH8AeA8AINvhAAAA", ["LL........", "........LL/X.XXXXXXXX"]),
    "a piece over cells": ("v115@bhD8PezKJ", [ROW]),
    "which it replaces": ("v115@bhD8PexPJvhAAAA", [ROW, "XXIIII...."]),
    "a piece not in the quiz": (
        "v115@bhD8PexQYUAFLDmClcJSAVDEHBEooRBUoAVBvhAAAA",
        [ROW, "XXXXIIII.."],
    ),
    "a quiz in small letters": ("v115@bhD8PeAgWWAFLDmClcJSAVDEHBEooRB0oAVBTICAA", [ROW]),
    "version 110": ("m110@7eEA4GAAAAAAAAAAAA", [""] * 5),
}
TWO_QUIZZES = (
    "v115@vhFxOYuAFLDmClcJSAVDEHBEooRBUoAVBJXUABCowA?BR4K6Bl/UtClfJSASE7SAylAAATrfTrB1xBAAAAAPEAk"
    "Xpr?D"
)
# IJLOSTZ, each in its four rotations about (4, 4); then their cells, as xyxyxyxy.
EVERY_PIECE = (
    "v115@vhbR8mJcfhbfZXfWcfOcfGcfecfScfKcfCcfacfTXf?Lcfjbf7WfXXfvcfHcffcfVcfNcfFcfdcfUXfMcfEcf8bf"
)
EVERY_PIECES_CELLS = """
34445464 42434445 24344454 43444546 34354454 43444555 34445354 33434445 34445455 43444553
33344454 35434445 44455455 43445354 33344344 34354445 34444555 44455354 33434454 34354344
34444554 43444554 34434454 34434445 35444554 43445455 34434453 33344445
"""


@pytest.mark.parametrize("case", FIELDS)
def test_every_page_has_its_field(case):
    fumen, fields = FIELDS[case]
    assert [page.field for page in read_pages(fumen)] == fields


def test_every_piece_has_its_cells():
    expected = [
        Piece("IJLOSTZ"[index // 4], tuple(zip(map(int, xy[::2]), map(int, xy[1::2]), strict=True)))
        for index, xy in enumerate(EVERY_PIECES_CELLS.split())
    ]
    pages = read_pages(EVERY_PIECE)
    assert [page.piece for page in pages] == expected
    assert not any(page.locks or page.field for page in pages)


def test_a_quiz_follows_the_pieces_that_lock():
    quizzes = [page.quiz and (page.quiz.hold, page.quiz.queue) for page in read_pages(TWO_QUIZZES)]
    assert quizzes == [("", "TIO"), ("T", "O"), ("T", "O"), ("", "T"), ("S", "Z"), None]


@pytest.mark.parametrize(
    ("comment", "quiz"),
    [
        ("#Q=[l](t) sz", Quiz("L", "TSZ")),
        ("#Q=[L]()S", Quiz("", "LS")),
        ("#Q=[]();#Q=[](O)", Quiz("", "O")),
        ("#Q=[]()", None),
        ("#Q=what", None),
    ],
)
def test_a_comment_gives_a_quiz(comment, quiz):
    assert Quiz.from_comment(comment) == quiz


@pytest.mark.parametrize(
    "pasted", ["\u201c{}\u201d", "\u2018{}\u2019.", "\u201e{}\u201c", "\xab {} \xbb", "[{}],"]
)
def test_quotes_round_a_fumen_are_left_out(pasted):
    assert read_pages(pasted.format(TWO_QUIZZES)) == read_pages(TWO_QUIZZES)


@pytest.mark.parametrize("fumen", ["v115@bhvhAgH", "v115@//AgH", "v115@vhAAgW//"])
def test_damage_is_refused(fumen):
    with pytest.raises(UserError, match="damaged"):
        read_pages(fumen)
