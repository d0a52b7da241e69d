"""What play shows: the entering piece, call-outs, clears and the warning of a high stack."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import FALLING
from tests.device.handheld import Handheld
from tests.device.test_sound import assert_heard

RED = 0xF986
SLOT_UNDER_A_TRIPLE = "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XX.XXXXXX."


def wall(handheld):
    layout = handheld.layout
    return handheld.picture()[layout.well_y + layout.well_height // 2, layout.well_x - 1]


@pytest.mark.parametrize("board", ["waveshare_lcd_1_3", "waveshare_lcd_1_44"])
@pytest.mark.parametrize("mode", ["marathon", "classic"])
def test_every_piece_shows_whole_as_it_enters(board, mode):
    with Handheld(board) as handheld:
        handheld.set_options({"ghost": 0})
        handheld.play(mode)
        for letter in "IJLOSTZ":
            handheld.set_well(pieces=letter)
            assert handheld.drawn_cells() == handheld.piece_cells()
            assert len(handheld.drawn_cells()) == 4


def test_a_plain_clear_ends_the_last_call_out_and_a_plain_lock_does_not(small):
    small.play()
    small.set_well(SLOT_UNDER_A_TRIPLE)
    small.shell.screen.view.call_out((b"T-SPIN", b"DOUBLE"))
    small.place("O00")
    small.picture()
    assert small.shows("T-SPIN")
    small.place("I19")
    small.picture()
    assert small.game.score.cleared == 3 and small.game.ticks < 80
    assert not small.shows("T-SPIN") and not small.shows("DOUBLE")


def test_a_call_out_goes_under_advice(small):
    small.play()
    view = small.shell.screen.view
    view.set_label((b"DAS L", b"RIGHT"))
    view.call_out((b"QUAD",))
    small.ticks(6)
    small.picture()
    rows = [small.find(word)[0][1] for word in ("DAS L", "RIGHT", "QUAD")]
    assert rows == sorted(set(rows))
    small.assert_fresh()


@pytest.mark.parametrize("delay", [0, 1, 7, 8, 17, 18, 20])
def test_the_stack_has_fallen_when_the_next_piece_enters(small, delay):
    small.set_options({"ghost": 0})
    game = small.play()
    game.rules.clear_delay = delay
    small.set_well("X........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.")
    small.place("I19")
    small.wait_for(lambda: game.phase == FALLING)
    small.picture()
    assert game.score.lines == 4
    assert small.piece_cells() | {(0, 0)} <= small.drawn_cells()
    assert not {(x, 4) for x in range(10)} & small.drawn_cells()
    small.ticks(20)
    small.picture()
    assert small.drawn_cells() == small.piece_cells() | {(0, 0)}


def test_a_high_stack_shows_and_sounds_until_it_is_dug_down():
    with Handheld("picosystem") as handheld:
        handheld.play()
        handheld.set_well("/".join(["X........."] * 11 + ["XXXXXXXXX."] * 4))
        handheld.ticks(45)
        calm = wall(handheld)
        assert calm != RED
        handheld.place("O00")
        since = handheld.ms
        handheld.ticks(60)
        assert wall(handheld) == RED
        assert_heard(handheld, "danger", since)
        handheld.set_well(pieces="I")
        handheld.aim(1, 9)
        handheld.do(keys.HARD_DROP)
        handheld.ticks(30)
        assert wall(handheld) == calm
