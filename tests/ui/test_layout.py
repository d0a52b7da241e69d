"""The play screen's geometry, for every well on every size of screen."""

import functools
import itertools
from types import SimpleNamespace

import pytest

from stackwell.assets import font_data
from stackwell.engine.dealing import MAX_PREVIEWS
from stackwell.engine.modes import MODES
from stackwell.gfx.pen import Pen
from stackwell.view.call_out import LINES
from stackwell.view.layout import WALL, Layout
from stackwell_host.assets.font import unpack_font
from tests.saves.games import allowed

WELLS = itertools.product(allowed("custom.width"), allowed("custom.height"))
EVERY_RULES = [mode() for mode in MODES.values()] + [MODES["custom"](*size) for size in WELLS]
SIDES = (128, 135, 160, 172, 199, 200, 239, 240, 280, 320, 480)


def pen_for(width, height):
    theme = SimpleNamespace(large=font_data.LARGE, small=font_data.SMALL, colours=[])
    glyphs = functools.cache(unpack_font)
    canvas = SimpleNamespace(width=width, height=height, lay=None)
    canvas.measure = lambda font, text, _: sum(glyphs(font)[code].advance for code in text)
    return Pen(canvas, theme)


@pytest.fixture(params=SIDES)
def pens(request):
    return [pen_for(request.param, height) for height in SIDES]


def parts(layout):
    """The x, y, width and height of everything, with every preview and five figures."""
    card, caption, slot = layout.card_width, layout.caption_height, layout.slot_height
    call_out = (LINES - 1) * layout.call_out_pitch + layout.caption_font[0]
    top, height = layout.well_y - layout.sky, layout.sky + layout.well_height
    return {
        "well": (layout.well_x - WALL, top, layout.well_width + 2 * WALL, height),
        "hold": (layout.left_x, layout.hold_y, card, caption + slot),
        "next": (layout.right_x, layout.next_y, card, caption + MAX_PREVIEWS * slot),
        "call-out": (layout.left_x, layout.call_out_y, card, call_out),
    } | {f"figure {i}": box for i, box in enumerate(layout.figures)}


def within(inner, outer):
    return all(outer[i] <= inner[i] <= outer[i] + outer[i + 2] - inner[i + 2] for i in (0, 1))


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def test_everything_is_on_the_screen_and_nothing_overlaps(pens):
    for pen, rules, large_clock in itertools.product(pens, EVERY_RULES, (False, True)):
        layout = Layout(pen, rules, None, large_clock)
        boxes, case = parts(layout), (layout.box, rules.width, rules.height, large_clock)
        for name, box in boxes.items():
            assert within(box, layout.box), (name, case)
        for one, other in itertools.combinations(boxes, 2):
            assert not overlap(boxes[one], boxes[other]), (one, other, case)
        assert within(layout.slots[-1], boxes["hold"])
        assert all(within(layout.slots[i], boxes["next"]) for i in range(MAX_PREVIEWS))
        assert layout.mini >= 4 and layout.slot_height > 2 * layout.mini, case


@pytest.mark.parametrize(
    ("screen", "cell"),
    [
        ((128, 128), 6),
        ((160, 128), 6),
        ((240, 135), 6),
        ((240, 240), 11),
        ((135, 240), 9),
        ((172, 320), 12),
        ((320, 320), 15),
        ((320, 480), 20),
    ],
)
def test_the_well_has_large_cells_and_is_wider_than_the_cards(screen, cell):
    layout = Layout(pen_for(*screen), MODES["marathon"]())
    assert layout.cell == layout.sky == cell
    assert layout.card_width < layout.well_width


def test_a_well_that_pieces_enter_inside_needs_no_row_above():
    layout = Layout(pen_for(240, 240), MODES["classic"]())
    assert (layout.cell, layout.sky) == (12, 0)


def test_a_card_holds_its_caption_the_highest_score_and_any_call_out(pens):
    for pen, rules in itertools.product(pens, EVERY_RULES):
        layout = Layout(pen, rules)
        for text in (b"PIECES", b"99999999", b"99 COMBO", b"PERFECT"):
            assert pen.width(text, pen.narrow) <= layout.card_width, (text, layout.box)
