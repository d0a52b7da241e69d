"""The play screen's geometry, for every well on every size of screen."""

import itertools

import pytest

from stackwell.engine.dealing import MAX_PREVIEWS
from stackwell.engine.modes import MODES
from stackwell.view.call_out import LINES
from stackwell.view.layout import WALL, Layout
from tests.device.handheld import ONE_OF_EACH_SIZE, Handheld
from tests.saves.games import allowed

SIZES = itertools.product(allowed("custom.width"), allowed("custom.height"))
EVERY_RULES = [mode() for mode in MODES.values()] + [MODES["custom"](*size) for size in SIZES]


@pytest.fixture(scope="module", params=ONE_OF_EACH_SIZE)
def pen(request):
    with Handheld(request.param) as handheld:
        return handheld.shell.display.pen


def parts(layout, pen):
    """The x, y, width and height of everything, with every preview and the frame meter on."""
    card, caption, slot = layout.card_width, layout.caption_height, layout.slot_height
    call_out = (LINES - 1) * layout.call_out_pitch + layout.caption_font[0]
    well = layout.well_x - WALL, layout.well_y, layout.well_width + 2 * WALL, layout.well_height
    return {
        "well": well,
        "hold": (layout.left_x, layout.gap, card, caption + slot),
        "next": (layout.right_x, layout.gap, card, caption + MAX_PREVIEWS * slot),
        "call-out": (
            layout.left_x - layout.gap,
            layout.call_out_y,
            card + 2 * layout.gap,
            call_out,
        ),
        "meter": (layout.left_x, layout.meter_y, card, 2 * pen.theme.small[0] + 1),
    } | {f"figure {i}": (*layout.figure(i), card, layout.figure_height) for i in range(4)}


def within(inner, outer):
    return all(outer[i] <= inner[i] <= outer[i] + outer[i + 2] - inner[i + 2] for i in (0, 1))


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def test_everything_is_on_the_screen_and_nothing_overlaps(pen):
    for rules in EVERY_RULES:
        layout, well = Layout(pen, rules), (rules.width, rules.height)
        boxes = parts(layout, pen)
        for name, box in boxes.items():
            assert within(box, (0, 0, pen.canvas.width, pen.canvas.height)), (name, well)
        for one, other in itertools.combinations(boxes, 2):
            assert not overlap(boxes[one], boxes[other]), (one, other, well)
        assert within(layout.slot(-1), boxes["hold"])
        assert all(within(layout.slot(i), boxes["next"]) for i in range(MAX_PREVIEWS))
        assert layout.mini >= 4 and layout.slot_height > 2 * layout.mini


def test_the_standard_well_has_the_largest_cells_that_fit(pen):
    assert Layout(pen, MODES["marathon"]()).cell == pen.canvas.height // 20


def test_a_card_holds_its_caption_and_the_highest_score(pen):
    for rules in EVERY_RULES:
        layout = Layout(pen, rules)
        assert pen.width(b"PIECES", layout.caption_font) <= layout.card_width - 2
        assert pen.width(b"99999999", pen.theme.small) <= layout.card_width
