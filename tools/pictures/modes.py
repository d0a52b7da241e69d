"""A picture for each mode, one for Practice, and one for any mode that a player adds."""

from tools.pictures.sheet import (
    ACCENT,
    BLUE,
    CLEAR,
    DIM,
    GREEN,
    INDIGO,
    LIME,
    LINE,
    METAL,
    ORANGE,
    PINK,
    RED,
    TEXT,
    WELL,
    Sheet,
    dark,
    light,
)


def marathon(sheet: Sheet) -> None:
    """Steps up to a flag."""
    sheet.blocks(1, 12, 5, "....SS ...SSZ ..TOOZ JTTOOZ")
    sheet.box(23, 1, 1, 11, TEXT)
    sheet.polygon(RED, (24, 1), (32, 4.5), (24, 8))
    sheet.bevel(RED)
    sheet.disc(8, 8, 5, ACCENT)
    sheet.disc(10.5, 6.5, 4.4, CLEAR)
    sheet.glint(16, 4)
    sheet.box(3, 19, 1, 1, TEXT)


def ultra(sheet: Sheet) -> None:
    """An hourglass."""
    sheet.polygon(DIM, (7, 3), (16, 3), (16, 29), (7, 29), (7, 23), (13.5, 16), (7, 9))
    sheet.polygon(WELL, (8, 3), (16, 3), (16, 29), (8, 29), (8, 23.4), (15, 16), (8, 8.6))
    sheet.polygon(ACCENT, (9.5, 9), (16, 9), (16, 16.5))
    sheet.polygon(ACCENT, (9, 28), (9, 26), (16, 22), (16, 28))
    sheet.box(5, 0, 11, 4, PINK)
    sheet.box(5, 28, 11, 4, PINK)
    sheet.mirror()
    sheet.bevel(PINK)
    for y in (17, 19, 21):
        sheet.box(15 + y // 2 % 2, y, 1, 1, ACCENT)
    sheet.box(10, 5, 1, 3, TEXT)


def squares(sheet: Sheet) -> None:
    sheet.blocks(1, 15, 4, "LLLZ LOOZ JOOZ JJJZ")
    sheet.block(12, 3, 18, METAL)
    sheet.line((15, 12), (21, 6), 2, light(METAL))
    sheet.line((16, 16), (25, 7), 1, light(METAL))
    sheet.glint(29, 3, 2)
    sheet.glint(24, 27, 2, ACCENT)
    sheet.glint(5, 8)


def freeze(sheet: Sheet) -> None:
    """A snowflake."""
    for start, end in (((16, 1.5), (16, 30.5)), ((3.5, 8.5), (16, 16)), ((3.5, 23.5), (16, 16))):
        sheet.line(start, end, 2.2, BLUE)
    for root, tips in (
        ((16, 8), ((11.5, 3.5),)),
        ((9, 12), ((7.5, 5.5), (2.5, 13.5))),
    ):
        for x, y in tips:
            sheet.line(root, (x, y), 1.5, light(BLUE))
            sheet.line((root[0], 32 - root[1]), (x, 32 - y), 1.5, light(BLUE))
    sheet.disc(16, 16, 4.2, TEXT)
    sheet.disc(16, 16, 2, BLUE)
    sheet.mirror()


def sprint(sheet: Sheet) -> None:
    """A stopwatch at speed."""
    sheet.box(18, 3, 3, 4, DIM)
    sheet.box(16, 1, 7, 3, TEXT)
    sheet.line((27, 10), (29.5, 7.5), 3, DIM)
    sheet.disc(19.5, 18.5, 12, RED)
    sheet.bevel(RED)
    sheet.disc(19.5, 18.5, 9, WELL)
    sheet.where(
        lambda x, y: x > 19 and x - 19.5 < (18.5 - y) * 1.6 and abs(x - 19.5 + (y - 18.5) * 1j) < 8,
        ACCENT,
    )
    for x, y in ((19, 25), (12, 18), (26, 18)):
        sheet.box(x, y, 1, 1, TEXT)
    sheet.line((19.5, 18.5), (25.5, 14.5), 1.8, TEXT)
    for x, y, width in ((2, 11, 6), (0, 16, 6), (2, 21, 4), (1, 26, 7)):
        sheet.box(x, y, width, 1, DIM)


def dig(sheet: Sheet) -> None:
    """A spade in the garbage."""
    sheet.blocks(1, 17, 5, "G....G GG..GG GGG.GG")
    sheet.box(15, 4, 3, 9, ORANGE)
    sheet.box(12, 0, 9, 5, ORANGE)
    sheet.box(14, 2, 5, 1, CLEAR)
    sheet.bevel(ORANGE)
    sheet.polygon(BLUE, (11, 12), (22, 12), (22, 19), (16.5, 25), (11, 19))
    sheet.bevel(BLUE)
    sheet.box(16, 13, 1, 6, dark(BLUE))
    for x, y, size in ((4, 10, 3), (7, 5, 2), (26, 9, 3), (24, 4, 2)):
        sheet.box(x, y, size, size, DIM)


def classic(sheet: Sheet) -> None:
    """An old television."""
    sheet.line((16, 8), (10.5, 1.5), 1.2, DIM)
    sheet.line((16, 8), (23.5, 0.5), 1.2, DIM)
    sheet.box(1, 8, 30, 21, ORANGE)
    sheet.bevel(ORANGE)
    sheet.box(3, 11, 21, 15, WELL)
    sheet.box(4, 10, 19, 17, WELL)
    sheet.blocks(4, 12, 3, "..SS.. .SS... ...... Z...JJ ZZ.OOJ")
    for y in (12, 17):
        sheet.disc(27.5, y + 0.5, 1.6, WELL)
    for y in (22, 24):
        sheet.box(26, y, 3, 1, WELL)
    for x in (5, 24):
        sheet.box(x, 29, 3, 2, DIM)


def master(sheet: Sheet) -> None:
    """A crown."""
    sheet.polygon(METAL, (2, 9), (10, 17), (16, 5), (16, 24), (5, 24))
    sheet.box(5, 25, 11, 4, METAL)
    sheet.disc(3, 8, 2.2, TEXT)
    sheet.disc(16, 4, 2.2, TEXT)
    sheet.mirror()
    sheet.bevel(METAL)
    sheet.polygon(RED, (16, 14), (19.5, 18.5), (16, 23), (12.5, 18.5))
    sheet.bevel(RED)
    for x in (8, 22):
        sheet.box(x, 20, 2, 2, dark(BLUE))


def combo(sheet: Sheet) -> None:
    """A flame between two towers."""
    sheet.blocks(0, 7, 5, "L L L Z Z")
    sheet.blocks(27, 7, 5, "S S S O O")
    for colour, radius, top in ((RED, 9, 0), (ORANGE, 6.5, 9), (TEXT, 3.2, 19)):
        y = 31 - radius
        sheet.disc(16, y, radius, colour)
        sheet.polygon(colour, (16 - radius, y - 1), (17.5, top), (16 + radius, y - 1))
    sheet.polygon(RED, (7, 22), (8, 8), (13, 15))


def survival(sheet: Sheet) -> None:
    """A heart over rising garbage."""
    sheet.blocks(1, 22, 5, "GG.GGG GGGG.G")
    sheet.disc(11.5, 6.5, 5.3, RED)
    sheet.polygon(RED, (6.8, 9), (16, 6), (16, 20))
    sheet.polygon(ACCENT, (0, 16), (3.5, 11.5), (7, 16))
    sheet.box(2, 16, 3, 4, ACCENT)
    for row in sheet.rows[:22]:
        row[16:] = row[:16][::-1]
    sheet.bevel(RED)
    sheet.box(9, 4, 2, 2, light(RED))


def versus(sheet: Sheet) -> None:
    """Two stacks, and a bolt between them."""
    sheet.blocks(0, 12, 4, "Z.. Z.. ZZ. ZZ. ZZZ")
    sheet.blocks(20, 4, 4, "..I ..I .II .II .II III III")
    sheet.polygon(METAL, (14, 0), (23, 0), (18, 11), (23, 11), (12, 30), (14.5, 17), (9, 17))
    sheet.bevel(METAL)


def custom(sheet: Sheet) -> None:
    """Three sliders."""
    for y, x, colour in ((6, 18, LIME), (16, 5, PINK), (26, 13, BLUE)):
        sheet.box(1, y - 1, 30, 2, LINE)
        sheet.box(1, y - 1, x, 2, colour)
        sheet.block(x, y - 4, 8, colour)


def practice(sheet: Sheet) -> None:
    """An arrow in a target."""
    for radius, colour in ((13.5, GREEN), (10.5, WELL), (8, GREEN), (5, WELL), (2.8, ACCENT)):
        sheet.disc(14.5, 17.5, radius, colour)
    sheet.bevel(GREEN)
    sheet.polygon(RED, (23, 5), (28, 0), (28, 4), (32, 4), (27, 9), (23, 9))
    sheet.line((14.5, 17.5), (27.5, 4.5), 1.6, TEXT)


def added(sheet: Sheet) -> None:
    for x, y in ((3, 20), (12, 20), (21, 20), (12, 11)):
        sheet.block(x, y, 9, INDIGO)
    sheet.star(26, 7, 6.5, ACCENT)
    sheet.glint(6, 9, 2)


# The last is for a mode that has none.
MODES = (
    *(marathon, ultra, squares, freeze, sprint, dig, classic, master, combo, survival),
    *(versus, custom, practice, added),
)
