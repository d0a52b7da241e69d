"""The shortest keys for each placement, in words for the screen."""

from stackwell.portable import const

_WORDS = {
    ord("<"): b"DAS L",  # keep it down until the wall
    ord(">"): b"DAS R",
    ord("l"): b"LEFT",
    ord("r"): b"RIGHT",
    ord("c"): b"ROT R",
    ord("a"): b"ROT L",
    ord("."): b"DROP",
}
_SPACE = const(32)
_WIDTH = const(5)

# In the order of finesse.FEWEST.
_KEYS = (
    b"<    <r   l    .    r    rr   >l   >              "
    b"c<   <c   <rc  lc   c    rc   rrc  >lc  >c        "
    b"<cc  <rcc lcc  cc   rcc  rrcc >lcc >cc            "
    b"<a   <ra  la   a    ra   rra  >la  >a   a>        "
    b"<    <r   l    .    r    rr   >l   >              "
    b"<a   <c   la   a    c    rc   >la  >a   >c        "
    b"<    <r   l    .    r    >l   >                   "
    b"c<   <a   <c   la   a    c    rc   >a   >c   c>   "
    b"<    <r   ll   l    .    r    rr   >l   >         "
)
_ROWS = b"67..012301238...45..012345.."  # of those, for each kind and state
_ANSWERS = [[b""] * count for count in range(_WIDTH)]


def shortest_keys(placement: int) -> "list[bytes]":
    """One to four words, good until the next call. Allocates nothing."""
    outline = _ROWS[placement // 10] & 15
    start, count = (outline * 10 + placement % 10) * _WIDTH, 0
    while _KEYS[start + count] != _SPACE:
        count += 1
    words = _ANSWERS[count]
    for i in range(count):
        words[i] = _WORDS[_KEYS[start + i]]
    return words
