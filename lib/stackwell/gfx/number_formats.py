"""How a card spells its number.

A format is, from the right, the base of each digit or, from 32 up, a character between them. It
ends with decimal digits for as long as the value lasts. A last "+" stands for the sign.
"""

PLAIN = b""
SECONDS = b"\x0a\x06:"
HUNDREDTHS = b"\x0a\x0a.\x0a\x06:"
TENTHS = b"\x0a."
TWO_PLACES = b"\x0a\x0a."
SIGNED = b"+"
SIGNED_TENTHS = b"\x0a.+"
