"""Random button events through every screen. `Handheld` fails a test on any exception."""

import collections
import random

import pytest

from tests.device.handheld import Handheld
from tests.device.tour import NEED_A_PEER, SCREENS, name_of

IN_PLAY = ("play", "practice")
# A press that changes the screen costs a full paint, so most presses are of the others.
MENU_ODDS = {"up": 10, "down": 14, "left": 4, "right": 1, "a": 3, "b": 1}
CHOICE_ODDS = MENU_ODDS | {"right": 10, "a": 40}
PLAY_ODDS = {"up": 4, "down": 6, "left": 14, "right": 14, "a": 8, "b": 8, "x": 3}
RARE = 0.3
GAPS_MS = {0.2: 500, 2: 500, 7: 900, 20: 300, 250: 15, 600: 4, 2200: 1}
DEMO_EVERY = 5000


def odds_on(handheld):
    if handheld.screen in IN_PLAY:
        return PLAY_ODDS
    adjustable = hasattr(handheld.shell.screen, "menu") and handheld.line.adjustable
    return CHOICE_ODDS if adjustable and handheld.line.label != "THEME" else MENU_ODDS


def walk(handheld, events, seed):
    """Return how many events each screen got."""
    rng, buttons = random.Random(seed), list(handheld.board.buttons)
    down, seen = [], collections.Counter()
    for event in range(events):
        seen[name_of(handheld)] += 1
        if len(down) > rng.choice((0, 0, 0, 1, 2)):
            handheld.release(down.pop(rng.randrange(len(down))))
        else:
            odds = odds_on(handheld)
            free = [name for name in buttons if name not in down]
            down += rng.choices(free, [odds.get(name, RARE) for name in free])
            handheld.press(down[-1])
        handheld.run(*rng.choices(list(GAPS_MS), GAPS_MS.values()))
        if handheld.screen == "title" and not down and seen["Demo"] < event // DEMO_EVERY:
            handheld.run(23_000)
    assert handheld.running
    return seen


def test_a_short_walk(small):
    assert len(walk(small, 1500, seed=3)) >= 6


@pytest.mark.long
def test_a_hundred_thousand_events_reach_every_screen(small):
    seen = walk(small, 100_000, seed=2)
    # Random presses seldom reach the link's lobby, or see a match out.
    with Handheld(small.board) as other:
        other.choose("MODES", "VERSUS", "LINK")
        seen += walk(other, 500, seed=2)
    with Handheld(small.board) as other:
        other.play("versus", level=1)
        other.top_out()
        other.wait_for(lambda: name_of(other) == "MatchResults", step_ms=50)
        seen += walk(other, 500, seed=2)
    for way in (("LEARN", "PUZZLES"), ("INITIALS",), ("REPLAYS", "LAST GAME")):  # or these
        with Handheld(small.board) as other:
            other.play()
            other.top_out()
            other.wait_for(lambda: name_of(other) == "Results", step_ms=50)
            if way != ("INITIALS",):
                other.click("b")
            other.choose(*way)
            if name_of(other) == "Watch":
                other.click("a", "b")
                other.choose("STATISTICS")
            seen += walk(other, 200, seed=2)
    assert not SCREENS - NEED_A_PEER - set(seen)


@pytest.mark.long
@pytest.mark.parametrize("board", ["waveshare_lcd_1_14", "display_pack_2"])
def test_a_walk_with_chords_and_long_presses(board):
    with Handheld(board) as handheld:
        assert "Play" in walk(handheld, 2000, seed=3)
