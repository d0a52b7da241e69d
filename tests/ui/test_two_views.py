"""A view keeps to the rectangle that it is given, so two can share a screen."""

import numpy as np

from stackwell.engine import keys
from tests.device.handheld import Handheld, assert_same

LEFT, RIGHT = (0, 40, 160, 140), (160, 70, 160, 140)


def view_in(handheld, box):
    engine = handheld.module("stackwell.engine.game")
    marathon = handheld.module("stackwell.modes.marathon")
    game = engine.Game(marathon.rules(), handheld.module("stackwell.engine.handling").Handling(), 5)
    view = handheld.module("stackwell.view.view").View
    return game, view(handheld.shell.ui, game, marathon.cards(game), box)


def inside(pixels, box):
    return pixels[box[1] : box[1] + box[3], box[0] : box[0] + box[2]]


def test_two_views_of_the_same_game_look_alike_and_touch_nothing_else():
    with Handheld("picopad") as handheld:
        pairs = [view_in(handheld, box) for box in (LEFT, RIGHT)]
        views, screen = [view for _, view in pairs], handheld.shell.screen
        before = handheld.panel.pixels().copy()
        title = screen.paint
        screen.paint = lambda: [title(), *(view.paint() for view in views)]
        screen.draw = lambda: any([view.draw() for view in views])  # noqa: C419 - each must draw
        screen.tick = lambda: [view.tick() for view in views]
        for view in views:
            view.prepare()
        handheld.shell.display.invalidate(0, 240)
        handheld.ticks(6)
        for key in [keys.HOLD, keys.LEFT] + [keys.HARD_DROP] * 14:
            for game, view in pairs:
                game.press(key)
                view.react()
            handheld.ticks(3)
        handheld.ticks(60)
        after = handheld.panel.pixels().copy()
        assert all(view.has_ended() for view in views)
    assert_same(inside(after, LEFT), inside(after, RIGHT))
    assert len(np.unique(inside(after, LEFT))) > 5
    for box in (LEFT, RIGHT):
        inside(after, box)[:] = inside(before, box)
    assert_same(after, before)
