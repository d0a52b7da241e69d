"""What the results show: the four medals, and for a game without one, how it ended."""

from tools.pictures.sheet import (
    BLUE,
    CLEAR,
    DIM,
    GREEN,
    INDIGO,
    LINE,
    METAL,
    RED,
    TEXT,
    WELL,
    Sheet,
    dark,
    light,
)


def _medal(sheet: Sheet, ribbon: int) -> None:
    sheet.polygon(dark(ribbon), (26, 0), (19, 0), (12, 13), (19, 13))
    sheet.polygon(ribbon, (6, 0), (13, 0), (20, 13), (13, 13))
    sheet.polygon(light(ribbon), (8.5, 0), (10.5, 0), (17.5, 13), (15.5, 13))
    sheet.disc(16, 21, 10.6, METAL)
    sheet.bevel(METAL)
    sheet.disc(16, 21, 8.2, dark(METAL))
    sheet.disc(16.5, 21.5, 7.6, METAL)


def _emboss(sheet: Sheet, *cells: tuple[int, int]) -> None:
    """A block for each rank, so that the medals differ without their colours too."""
    for x, y in cells:
        sheet.box(x + 1, y + 1, 4, 4, dark(METAL))
        sheet.box(x, y, 4, 4, light(METAL))


def bronze(sheet: Sheet) -> None:
    _medal(sheet, GREEN)
    _emboss(sheet, (14, 19))


def silver(sheet: Sheet) -> None:
    _medal(sheet, BLUE)
    _emboss(sheet, (11, 19), (17, 19))


def gold(sheet: Sheet) -> None:
    _medal(sheet, RED)
    _emboss(sheet, (14, 16), (11, 21), (17, 21))
    sheet.glint(27, 12, 2)


def platinum(sheet: Sheet) -> None:
    for x, y in ((0.5, 10), (0.5, 16), (2, 22)):
        sheet.line((x + 1, y + 1), (10, y + 7), 3.4, light(METAL))
    sheet.mirror()
    _medal(sheet, INDIGO)
    _emboss(sheet, (11, 16), (17, 16), (11, 22), (17, 22))
    sheet.glint(29, 4, 2)
    sheet.glint(2, 4)


def cup(sheet: Sheet) -> None:
    sheet.disc(7, 9, 5.5, METAL)
    sheet.disc(7, 9, 3.2, CLEAR)
    sheet.disc(16, 11, 8.4, METAL)
    sheet.box(7, 2, 9, 9, METAL)
    sheet.box(14, 18, 2, 6, METAL)
    sheet.box(11, 23, 5, 3, METAL)
    sheet.box(8, 26, 8, 5, INDIGO)
    sheet.mirror()
    sheet.bevel(METAL)
    sheet.bevel(INDIGO)
    sheet.star(16, 10.5, 5.5, WELL)


def flag(sheet: Sheet) -> None:
    for column, drop in enumerate((1, 0, 0, 1, 2, 2)):
        for row in range(4):
            colour = LINE if (column + row) % 2 else TEXT
            sheet.box(6 + 4 * column, 2 + drop + 4 * row, 4, 4, colour)
    sheet.box(4, 2, 2, 25, DIM)
    sheet.disc(5, 2, 2, METAL)
    sheet.blocks(0, 27, 5, "OOO")


def rubble(sheet: Sheet) -> None:
    """A stack that has come down."""
    sheet.blocks(1, 17, 5, ".G.... GGG..G GG.GGG")
    sheet.polygon(DIM, (19, 17), (23, 21), (19, 25), (15, 21))
    sheet.polygon(RED, (14, 4), (20, 7), (17, 13), (11, 10))
    sheet.bevel(RED)
    for x, y, size in ((24, 12, 3), (5, 10, 2), (25, 5, 2), (29, 18, 1), (8, 3, 1)):
        sheet.box(x, y, size, size, LINE)


MEDALS = (bronze, silver, gold, platinum)
ENDINGS = (rubble, flag, cup)
