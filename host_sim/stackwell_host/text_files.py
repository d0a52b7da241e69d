"""Turns the bytes of a text file that a user wrote into text."""

import chardet

# What editors save. Among all code pages, one accented letter is too little to choose by.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(content: bytes) -> str:
    encoding = chardet.detect(content, include_encodings=_ENCODINGS)["encoding"]
    return content.decode(encoding or "utf-8", "replace")
