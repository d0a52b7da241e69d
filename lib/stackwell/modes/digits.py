"""A number as text for a call-out, without allocating."""


class Digits:
    def __init__(self) -> None:
        self._by_length = [bytearray(length) for length in (1, 2, 3)]

    def spell(self, number: int) -> bytes:
        """Up to 999. The text is good until the next call."""
        number = min(number, 999)
        text = self._by_length[(number > 9) + (number > 99)]
        for at in range(len(text) - 1, -1, -1):
            text[at] = 48 + number % 10
            number //= 10
        return text  # type: ignore[return-value]  # a copy would allocate
