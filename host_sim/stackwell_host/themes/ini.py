"""The lines of a theme.ini.

`configparser` will not do: it forgets line numbers, and takes an indented key for a continuation.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from stackwell_host.errors import UserError
from stackwell_host.text_files import decode

_QUOTES = {'"': '"', "'": "'", "\u201c": "\u201d", "\u2018": "\u2019", "\u201e": "\u201c"}
_COMMENT_MARKS = (";", "#", "//")
_HEADING = re.compile(r"\[([^\]]*)\]\s*(?:(?:[;#]|//).*)?")
_SETTING = re.compile(r"([^=:]+)[=:](.*)")
_COMMENT = re.compile(r"(?<=\S)\s*(?:;|\s#|\s//).*|^(?:;|#\s|#$).*")
# In a name, a file's name or a tune, a mark may be meant: "Mix #2", "8 #c".
_COMMENT_IN_TEXT = re.compile(r"(?:^|\s)(?:;|//|#(?![0-9]|[a-hA-H][0-9.]*\s*(?:,|$))).*")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))
_LONGEST_SHOWN = 48


@dataclass(frozen=True)
class Entry:
    where: str  # the file and line
    key: str  # as typed
    raw: str  # with its quotes and comment

    @property
    def value(self) -> str:
        """A colour, a number or a word."""
        return _bare(unicodedata.normalize("NFKC", self.raw), _COMMENT)

    @property
    def text(self) -> str:
        """A name, a file's name or a tune."""
        return _bare(self.raw, _COMMENT_IN_TEXT)

    def __str__(self) -> str:
        return f"{self.where}: {shown(self.key)} = {shown(self.text or self.value)}"

    def mistake(self, problem: str) -> UserError:
        return UserError(f"{self}: {problem}")


@dataclass(frozen=True)
class Section:
    where: str
    name: str
    entries: list[Entry] = field(default_factory=list)


def shown(text: str) -> str:
    """A user's text, short and safe for a terminal."""
    text = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 3] + "..."


def read_sections(content: bytes, source: str) -> list[Section]:
    sections: list[Section] = []
    for number, line in _joined_lines(decode(content)):
        _add_line(sections, line, f"{source}, line {number}")
    return sections


def _joined_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each with its number. A value that ends with a comma or a colon goes on in the next line."""
    first = 0
    parts: list[str] = []
    lines = re.split(r"\r{0,2}\n|\r", text.translate(_INVISIBLE))
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith(_COMMENT_MARKS):
            continue
        may_continue = parts and "=" not in line and not _HEADING.fullmatch(line)
        if may_continue and (unfinished := _unfinished(parts)):
            parts[-1:] = unfinished, line
            continue
        if parts:
            yield first, " ".join(parts)
        first, parts = number, [line]
    if parts:
        yield first, " ".join(parts)


def _unfinished(parts: list[str]) -> str:
    """A setting's last line without its comment, if more of the value is to come."""
    key, value = "", parts[-1]
    if len(parts) == 1:
        if not (setting := _SETTING.fullmatch(value)):
            return ""
        key, value = f"{setting[1]}=", setting[2].strip()
    value = _bare(value, _COMMENT_IN_TEXT)
    return key + value if value.endswith((",", ":")) else ""


def _add_line(sections: list[Section], line: str, where: str) -> None:
    if heading := _HEADING.fullmatch(line):
        sections.append(Section(where, " ".join(heading[1].split())))
    elif not sections:
        raise UserError(f"{where}: {shown(line)}: is in no section; put [theme] or another above")
    elif setting := _SETTING.fullmatch(line):
        key = _bare(setting[1].strip(), _COMMENT)
        sections[-1].entries.append(Entry(where, key, setting[2].strip()))
    else:
        raise UserError(
            f"{where}: {shown(line)}: is not understood; write key = value, [section] or ; comment"
        )


def _bare(raw: str, comment: re.Pattern[str]) -> str:
    if closing := _QUOTES.get(raw[:1]):
        quoted = re.fullmatch(rf".([^{closing}]*){closing}\s*(?:(?:[;#]|//).*)?", raw)
        if quoted:
            return quoted[1].strip()
    return comment.sub("", raw).strip()
