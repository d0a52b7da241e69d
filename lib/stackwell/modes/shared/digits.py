"""A call-out that starts with a number, made without allocating."""

_BY_LENGTH = (bytearray(1), bytearray(2), bytearray(3))
_WORDS = [b"", b"", b""]


def with_number(number: int, unit: bytes, more: bytes = b"") -> "list[bytes]":
    """The number stops at 999. The words are good until the next call."""
    number = min(number, 999)
    text = _BY_LENGTH[(number > 9) + (number > 99)]
    for at in range(len(text) - 1, -1, -1):
        text[at] = 48 + number % 10
        number //= 10
    _WORDS[0] = text  # type: ignore[call-overload]  # a copy would allocate
    _WORDS[1], _WORDS[2] = unit, more
    return _WORDS
