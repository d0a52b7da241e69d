"""The lessons and puzzles, which are read from flash one at a time. See docs/formats.md."""

from struct import unpack

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import File

# Stars are stored by these numbers: the lessons from 0, and then the puzzles.
LESSONS = const(48)
PUZZLES = const(320)
IN_A_CHAPTER = const(8)
IN_A_GRADE = const(40)

HEIGHT = const(16)  # of the well, which leaves room for the words at the usual size of cell

# The letters of `steps`, in the order of `keys`: a tap, or a key kept down until the piece stops.
TAPPED = "lrd.cfah"
KEPT_DOWN = "<>v"

# The bits of `flags`.
GRAVITY = const(1)
OUTLINES = const(2)  # they show from the first try
FINESSE = const(4)  # a fault is a miss


def read_line(file: "File", number: int) -> "list[str]":
    """The fields of one, which start with its name and its tip. It closes the file."""
    file.seek(2 * number)
    start, end = unpack("<HH", file.read(4))
    file.seek(start)
    line = file.read(end - start)
    file.close()
    return line.decode().split("|")
