"""Fumen strings, in which players share boards, as they arrive from a paste."""

import re
from urllib.parse import unquote

from stackwell_host.errors import UserError
from stackwell_host.fumen.decoder import Page, Piece, decode
from stackwell_host.fumen.quiz import Quiz

__all__ = ("Page", "Piece", "Quiz", "is_fumen", "pages_from", "read_fumen", "read_pages")

MAX_LENGTH = 20_000
_START = re.compile(r"[vmd]11[05]@", re.IGNORECASE)
_DIGITS = re.compile(r"[A-Za-z0-9+/]+")
_STORED_ROWS = {"110": 21, "115": 23}
# Quotes of any language, brackets, and the end of a sentence.
_CLOSING_MARKS = "\"'`\u2018\u2019\u201c\u201d\u00ab\u00bb\u2039\u203a\u300d\u300f>)].,;!"
_AGAIN = "copy the whole string again"


def is_fumen(text: str) -> bool:
    """Whether text is meant as a fumen rather than as rows of cells, broken or not."""
    return bool(re.search(r"@|%40|://|[vmd]11\d", text, re.IGNORECASE))


def read_fumen(text: str, page: int = 1) -> str:
    """A page's field, without its piece or the row below the floor, as rows joined by `/`."""
    return pages_from(text, page)[0].field


def pages_from(text: str, page: int) -> list[Page]:
    """That page, counted from 1, and those after it."""
    pages = read_pages(text)
    if not 1 <= page <= len(pages):
        choice = "use --page 1" if len(pages) == 1 else f"use --page 1 to {len(pages)}"
        raise UserError(f"the fumen has no page {page}; {choice}")
    return pages[page - 1 :]


def read_pages(text: str) -> list[Page]:
    """Every page, with its field, its piece and what is left of the quiz."""
    version, digits = _bare(text)
    try:
        return list(decode(digits, _STORED_ROWS[version]))
    except ValueError as error:
        raise UserError(f"the fumen is cut short or damaged; {_AGAIN}") from error


def _bare(text: str) -> tuple[str, str]:
    """The version and the digits."""
    if len(text) > MAX_LENGTH:
        raise UserError(
            f"the fumen has over {MAX_LENGTH} characters; export only the page you need"
        )
    text = re.sub(r"[\s?\u200b]", "", unquote(text))
    start = _START.search(text)
    if not start:
        raise UserError("that is not a fumen, for it has no v115@; copy it with its beginning")
    # A URL may go on with other things, and a chat may wrap it in brackets or quotes.
    digits = re.split(r"[&#]", text[start.end() :])[0].rstrip(_CLOSING_MARKS)
    if not _DIGITS.fullmatch(digits):
        odd = _DIGITS.sub("", digits)[:1]
        problem = f"has the stray character {odd!r}" if odd else f"stops after {start[0]}"
        raise UserError(f"the fumen {problem}; {_AGAIN}")
    return start[0][1:4], digits
