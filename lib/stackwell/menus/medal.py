"""A medal as the menus show it, and the words for how far a result is from the next thing."""

from stackwell.gfx.pen import CENTRE
from stackwell.menus.wording import in_words
from stackwell.modes.declarations import SECOND, TICKS
from stackwell.portable import const
from stackwell.profile.medals import MEDAL_NAMES, gap, gap_to_next, medal_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.pen import Pen
    from stackwell.modes.declarations import Table
    from stackwell.profile.records import Result

METALS = (0, 0xCBC6, 0xB5D8, 0xF5C4, 0x8F3E)  # RGB565, by medal
MEDAL_SIZE = const(11)


def paint_medal(pen: "Pen", medal: int, x: int, y: int) -> None:
    """From its top left corner. Its initial tells it from the others without colour too."""
    if medal:
        for inset, colour in ((0, METALS[medal] >> 1 & 0x7BEF), (1, METALS[medal])):  # a dark rim
            size, left, top = MEDAL_SIZE - 2 * inset, x + inset, y + inset
            pen.canvas.fill(left, top + 3 - inset, size, size - 6 + 2 * inset, colour)
            pen.canvas.fill(left + 3 - inset, top, size - 6 + 2 * inset, size, colour)
            pen.canvas.fill(left + 1, top + 1, size - 2, size - 2, colour)
        letter = MEDAL_NAMES[medal][0].encode()
        pen.write(letter, x + MEDAL_SIZE // 2, y + 2, 0, pen.theme.small, CENTRE, 1, MEDAL_SIZE)


def to_next_medal(table: "Table", result: "Result") -> str:
    """Such as "12.50 S TO GOLD". Empty if the table has no higher one."""
    medal, lacking = medal_of(table, result), gap_to_next(table, result)
    if not lacking:
        return ""
    if _is_graded(table):
        return "%s AT %s" % (MEDAL_NAMES[medal + 1], in_words(table.words, table.medals[medal]))
    return "%s TO %s" % (_amount(table, lacking), MEDAL_NAMES[medal + 1])


def medal_and_next(table: "Table", result: "Result") -> str:
    """Such as "SILVER, 12.50 S TO GOLD"."""
    words = (MEDAL_NAMES[medal_of(table, result)], to_next_medal(table, result))
    return ", ".join([each for each in words if each])


def against_best(table: "Table", result: "Result", old_best: "Result") -> str:
    """Such as "1.20 S BEHIND YOUR BEST"."""
    mark = old_best.value(table.rank[0])
    behind = gap(table, result, mark)
    if not behind:
        return "LEVEL WITH YOUR BEST"
    if _is_graded(table):
        return ("YOUR BEST IS " if behind > 0 else "YOUR BEST WAS ") + in_words(table.words, mark)
    return _amount(table, abs(behind)) + (" BEHIND YOUR BEST" if behind > 0 else " BETTER")


def _is_graded(table: "Table") -> bool:
    return "%d" not in table.words[-1]


def _amount(table: "Table", amount: int) -> str:
    if abs(table.rank[0]) == TICKS:
        return "%d.%02d S" % (amount // SECOND, amount % SECOND * 100 // SECOND)
    return in_words(table.words, amount)
