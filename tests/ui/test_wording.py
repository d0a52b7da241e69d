"""Every line of every menu, with each value that it can take, fits on every screen."""

import pytest

from stackwell.gfx.pen import ARROW_LEFT, ARROW_RIGHT
from stackwell.menus.action_names import name_buttons
from stackwell.menus.wording import clock
from tests.device.handheld import ONE_OF_EACH_SIZE, Handheld
from tests.device.tour import tour


def values_of(item):
    """Go right round, which leaves the item as it was."""
    first = item.value
    yield first
    while item.adjust(1, True) and item.value != first:
        yield item.value


def too_wide(screen, pen):
    room = pen.canvas.width - 2 * (screen.margin + pen.body[0] - 3)
    arrows = pen.width(b" " + ARROW_LEFT + b"  " + ARROW_RIGHT, pen.body)
    for item in screen.menu.items:
        if screen.menu.centred:
            if (
                pen.width(item.label.encode(), pen.body)
                > pen.canvas.width - 2 * screen.menu._margin
            ):
                yield item.label
            continue
        hint = name_buttons(screen.ui.profile.keymap, item.hint)
        if pen.width(hint.encode(), pen.note) > pen.canvas.width - 4:
            yield item.hint
        for value in values_of(item) if item.label != "THEME" else ():
            if pen.width((item.label + value).encode(), pen.body) + arrows > room:
                yield f"{item.label}: {value}"


@pytest.mark.parametrize(
    ("board", "theme"),
    [
        pytest.param(board, theme, marks=pytest.mark.long if board != "sprig" or theme else ())
        for board in ONE_OF_EACH_SIZE
        for theme in ("", "lanterns")
    ],
)
def test_every_line_fits(board, theme):
    with Handheld(board) as handheld:
        handheld.use_theme(theme)
        for screen in tour(handheld):
            if hasattr(screen, "menu"):
                assert list(too_wide(screen, handheld.shell.display.pen)) == []


@pytest.mark.parametrize(
    ("ticks", "text"), [(0, "0:00.00"), (1, "0:00.01"), (3599, "0:59.98"), (36_030, "10:00.50")]
)
def test_the_clock(ticks, text):
    assert clock(ticks) == text
