"""The default theme's scenery: a town of stacked pieces under the moon, and a well's stones."""

from tools.pictures.sheet import ACCENT, CLEAR, DIM, LINE, METAL, PANEL, TEXT, Sheet, dark, light

# Each tower's width and height. Together they are as wide as the picture, which repeats.
_TOWERS = ((7, 20), (5, 13), (9, 30), (4, 17), (7, 24), (6, 10), (5, 19), (9, 14), (7, 27), (5, 16))


def town() -> Sheet:
    sheet, left = Sheet(64, 34), 0
    for width, height in _TOWERS:
        top = 34 - height
        sheet.box(left, top, width, height, PANEL)
        sheet.box(left + 2, top - 2, width - 4, 2, PANEL)
        for y in range(top + 2, 32, 3):
            for x in range(left + 1, left + width - 1, 2):
                lamp = (x * 7 + y * y * 3) % 11
                if lamp < 4:
                    sheet.box(x, y, 1, 1, LINE if lamp else dark(METAL))
        left += width
    return sheet


def stars() -> Sheet:
    sheet = Sheet(96, 48)
    for x, y in ((5, 30), (19, 6), (33, 41), (47, 15), (58, 33), (77, 3), (90, 25), (68, 45)):
        sheet.box(x, y, 1, 1, DIM)
    for x, y in ((11, 16), (28, 24), (40, 2), (63, 10), (83, 38), (14, 44), (52, 46)):
        sheet.box(x, y, 1, 1, LINE)
    for x, y in ((24, 35), (72, 20)):
        sheet.glint(x, y, 1, LINE)
        sheet.box(x, y, 1, 1, TEXT)
    return sheet


def moon() -> Sheet:
    sheet = Sheet(12, 12)
    sheet.disc(6, 6, 6, light(METAL))
    sheet.disc(7, 5.5, 5.4, ACCENT)
    sheet.disc(9, 4.5, 4.8, CLEAR)
    return sheet


def stones() -> Sheet:
    """Six courses of a wall."""
    sheet = Sheet(4, 24)
    sheet.box(0, 0, 4, 24, PANEL)
    for top in (0, 8, 16):
        for x, y, width in ((0, 0, 4), (0, 4, 1), (2, 4, 2)):
            sheet.box(x, top + y, width, 3, LINE)
        sheet.box(top // 8, top, 2, 1, DIM)
    return sheet


SCENERY = (town, stars, moon, stones)
