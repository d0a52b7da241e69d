"""Bytes on the SPI bus of the reference board, counted. A whole screen is 115,200."""

import pytest

from stackwell.engine import keys
from stackwell.profile.profile import GAMES

SCREEN = 2 * 240 * 240
CELL = 2 * 11 * 11 + 11  # its pixels, and the commands for a window of its own
FULL_WELL = "/".join(["XX.XX.XXX."] * 12 + ["XXXXXXXXX."] * 4)


@pytest.fixture(autouse=True)
def has_played_before(handheld):
    """A first game also takes each control from beside the well as it is used."""
    handheld.shell.profile.totals[GAMES] = 1


def sent_during(handheld, act):
    handheld.settle()
    before = handheld.panel.bytes_received
    act()
    handheld.settle()
    return handheld.panel.bytes_received - before


def windows_sent(handheld):
    """A list that takes the y and size of each window from now on, in place of the panel."""
    sent, panel = [], handheld.shell.hardware.panel
    panel.send = lambda x, y, width, height, pixels: sent.append((y, len(pixels)))
    return sent


def test_a_tick_in_which_nothing_changes_sends_nothing(handheld):
    handheld.play()
    handheld.ticks(5)
    assert sent_during(handheld, lambda: handheld.ticks(45)) == 0


@pytest.mark.parametrize("field", ["", FULL_WELL])
def test_a_move_sends_only_cells_of_the_piece_and_its_ghost(handheld, field):
    handheld.play()
    handheld.set_well(field)
    handheld.ticks(45)  # until a high stack's warning has stopped flashing
    for letter in "IJLOSTZ":
        handheld.set_well(pieces=letter)
        with handheld.frozen():
            for key in (keys.LEFT, keys.CLOCKWISE, keys.RIGHT, keys.HALF_TURN):
                before = handheld.piece_cells() | handheld.piece_cells(ghost=True)
                sent = sent_during(handheld, lambda key=key: handheld.do(key))
                touched = before | handheld.piece_cells() | handheld.piece_cells(ghost=True)
                assert sent <= len(touched) * CELL
                assert sent or (letter == "O" and key > keys.RIGHT)


@pytest.mark.parametrize(
    ("field", "in_all", "in_a_frame"),
    [("XXXXXXXXX.", SCREEN // 3, SCREEN // 5), (FULL_WELL, SCREEN * 4 // 3, SCREEN // 5)],
    ids=["single", "quad under twelve rows"],
)
def test_a_clear_from_the_drop_to_the_next_piece(handheld, field, in_all, in_a_frame):
    game = handheld.play()
    handheld.set_well(field, "I")
    handheld.aim(1, 9)
    frames = [sent_during(handheld, lambda: handheld.do(keys.HARD_DROP))]
    frames += [sent_during(handheld, lambda: handheld.ticks(1)) for _ in range(30)]
    assert game.score.lines
    assert sum(frames) <= in_all and max(frames) <= in_a_frame


def test_late_in_a_frame_a_move_sends_the_piece_and_its_ghost_follows(handheld):
    handheld.play()
    handheld.set_well(pieces="O")
    screen, frame = handheld.shell.screen, handheld.shell.frame
    with handheld.frozen():
        whole = sent_during(handheld, lambda: handheld.do(keys.LEFT))
        sent = windows_sent(handheld)
        frame.busy_us = 12_000
        screen.on_press(keys.LEFT)
        while screen.draw():
            pass
        at_once = len(sent)
        assert sent and all(y < 40 for y, _ in sent)
        frame.busy_us = 0
        while screen.draw():
            pass
        assert len(sent) == 2 * at_once and sum(size + 11 for _, size in sent) == whole


def test_just_before_a_tick_only_the_piece_is_drawn(handheld):
    handheld.play()
    handheld.set_well(pieces="OO")
    screen, frame = handheld.shell.screen, handheld.shell.frame
    with handheld.frozen():
        sent = windows_sent(handheld)
        frame.busy_us, frame.since_tick_us = 0, 15_000
        screen.on_press(keys.HARD_DROP)
        while screen.draw():
            pass
        assert all(y < 40 for y, _ in sent)
        frame.since_tick_us = 0
        while screen.draw():
            pass
        assert any(y > 200 for y, _ in sent)


def test_over_a_picture_a_move_on_twelve_rows_is_not_one_slice(handheld):
    handheld.use_theme("lanterns")
    handheld.play()
    handheld.set_well("/".join(["XXXXX....."] * 4), "I")
    handheld.aim(1, 4)
    screen = handheld.shell.screen
    with handheld.frozen():
        sent = windows_sent(handheld)
        screen.on_press(keys.RIGHT)
        at_once = len(sent)
        while screen.draw():
            pass
        assert 1 <= at_once <= 7 and len(sent) >= 11


def test_the_time_awake_counts_until_the_loop_really_rests(handheld):
    """A press may come between the last step and the sleep."""
    handheld.play()
    loop_class, frame = handheld.module("stackwell_fw.loop").Loop, handheld.shell.frame
    seen, sleep_until = [], loop_class.sleep_until

    def watched(loop, due):
        before = frame.busy_us
        sleep_until(loop, due)
        seen.append((before, frame.busy_us))

    loop_class.sleep_until = watched
    handheld.do(keys.HARD_DROP)
    assert max(before for before, _ in seen) > 0 and seen[-1][1] == 0


def test_a_step_in_a_menu_sends_two_lines(handheld):
    rows = 2 * handheld.shell.screen.menu.row_height
    assert 0 < sent_during(handheld, lambda: handheld.click("down")) <= rows * (2 * 240 + 11)
