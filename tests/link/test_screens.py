"""A match over the link as players meet it: by the buttons, and on the panel."""

import dataclasses

import pytest

from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER
from stackwell.versus.link.connection import HELLO
from stackwell.versus.link.packets import VERSION
from tests.device.handheld import SMALL, Handheld
from tests.device.tour import name_of
from tests.link.handhelds import Linked
from tests.link.kit import kinds, packet_of


def files(handheld):
    return {path: path.read_bytes() for path in handheld.data_dir.rglob("*") if path.is_file()}


def lose_round(handheld):
    match = handheld.game.mechanic
    while not (match.topped_out or match.verdict):
        handheld.do(keys.HARD_DROP)


def send_a_quad(handheld):
    handheld.set_well("/".join(["X........."] + ["XXXXXXXXX."] * 4))
    handheld.place("I19")


def test_different_boards_themes_and_handling_play_a_match_and_a_rematch():
    with Linked("waveshare_lcd_1_14", SMALL) as linked:
        a, b = linked.both
        a.use_theme("pocket")
        a.set_options({"das": 3, "arr": 0, "clear_delay": 0, "versus.rounds": 2})
        b.set_options({"versus.rounds": 3})
        linked.start()
        first_seed, written = a.game.seed, [len(each.flash_stalls) for each in linked.both]
        stored = files(a), files(b)
        assert b.game.seed == first_seed and a.game.handling.das != b.game.handling.das
        assert a.game.clear_delay() == b.game.clear_delay()

        send_a_quad(a)
        b.wait_for(lambda: b.game.mechanic.incoming == 4, 100)
        b.ticks(60)
        assert a.game.mechanic.opponent.incoming == 4
        b.do(keys.HARD_DROP)
        b.ticks(20)
        assert b.game.grid.count == 4 + 4 * 9
        assert kinds(a.game.mechanic.opponent.grid) == kinds(b.game.grid)
        a.assert_fresh()

        lose_round(b)
        a.wait_for(lambda: a.game.mechanic.wins == 1)
        a.wait_for(lambda: a.game.phase == b.game.phase == FALLING, 6000)
        assert not any(a.game.mechanic.opponent.grid.cells)
        assert a.game.piece.shape.kind == b.game.piece.shape.kind
        lose_round(b)
        a.wait_for(lambda: a.game.phase == b.game.phase == OVER)
        assert [len(each.flash_stalls) for each in linked.both] == written
        assert (files(a), files(b)) == stored

        linked.until_both("LinkResults")
        assert a.shows("YOU WIN 2-0") and b.shows("YOU LOSE 0-2")
        (_, *at_a), (_, *at_b) = a.shell.screen._table, b.shell.screen._table
        assert [row[2] for row in at_b][2:] == ["4", "0"]
        for ours, theirs in zip(
            at_a + at_b, at_b + at_a, strict=True
        ):  # the clocks differ a little
            assert float(theirs[2]) == pytest.approx(float(ours[1]), rel=0.35)
        assert a.shows("MATCHES: YOU 1, THEM 0") and b.shows("MATCHES: YOU 0, THEM 1")
        a.click("a")
        b.ticks(30)
        assert b.shows("THEY WANT A REMATCH")
        b.click("a")
        linked.until_both("Play")
        assert linked.await_play().a.game.seed == b.game.seed != first_seed
        lose_round(a)
        a.wait_for(lambda: a.game.mechanic.losses and a.game.phase == FALLING, 8000)
        lose_round(a)
        linked.until_both("LinkResults")
        assert all(each.shows("MATCHES: YOU 1, THEM 1") for each in linked.both)


def test_a_pulled_cable_pauses_both_and_play_goes_on_when_it_is_back():
    with Linked() as linked:
        a, b = linked.start().both
        linked.plugged = False
        send_a_quad(a)
        linked.run(1400)
        assert all(each.shows("LINK LOST") and each.shows("CHECK THE CABLE") for each in (a, b))
        clocks = a.game.ticks, b.game.ticks
        b.do(keys.HARD_DROP)
        linked.run(1000)
        assert (a.game.ticks, b.game.ticks) == clocks and not b.game.grid.count
        linked.plugged = True
        linked.await_play()
        assert not a.shows("LINK LOST") and b.game.mechanic.incoming == 4
        b.do(keys.HARD_DROP)
        assert b.game.score.pieces == 1


def test_pause_stops_both_writes_nothing_and_can_leave():
    with Linked() as linked:
        a, b = linked.start().both
        written = len(a.flash_stalls)
        a.shell.profile.set_option("das", 5)  # something that a menu would save
        a.pause()
        linked.run(1500)
        ticks = b.game.ticks
        assert b.shows("BY THE OTHER PLAYER")
        linked.run(200)
        assert b.game.ticks == ticks
        a.choose("RESUME")
        linked.await_play()
        assert len(a.flash_stalls) == written
        a.pause()
        a.choose("LEAVE MATCH")
        linked.run(500)
        assert (name_of(a), name_of(b)) == ("Title", "Lobby") and b.shows("THE OTHER PLAYER LEFT")


def test_a_window_that_loses_the_focus_plays_on():
    with Linked(extras=True) as linked:
        linked.start().a.tap("lid")
        assert name_of(linked.a) == "Play" and not linked.b.shell.screen.link.hold


def test_a_player_who_starts_afresh_is_met_again():
    with Linked() as linked:
        a, b = linked.start().both
        seed = a.game.seed
        b.shell.navigation.switch("versus.lobby.Lobby")  # with no goodbye
        a.wait_for(lambda: name_of(a) == "Play" and a.game.seed != seed)
        assert linked.await_play().b.game.seed == a.game.seed


@pytest.mark.parametrize(
    ("board", "over"), [(dataclasses.replace(SMALL, link=None), "usb"), ("explorer_base", "wires")]
)
def test_the_peer_is_found_on_whichever_carrier_is_there(board, over):
    with Linked(board, SMALL, over) as linked:
        assert linked.start().a.game.seed == linked.b.game.seed


def test_a_dimmed_screen_lights_up_when_the_other_player_comes():
    with Linked() as linked:
        a, b = linked.both
        brightness = a.panel.brightness
        a.choose("MODES", "VERSUS", "LINK")
        a.shell.idle.ticks = 3599
        a.wait_for(lambda: a.panel.brightness < brightness)
        b.choose("MODES", "VERSUS", "LINK")
        linked.until_both("Play")
        assert a.panel.brightness == brightness


def test_another_version_is_named_and_back_leaves_the_ports_empty():
    with Handheld(SMALL) as handheld:
        handheld.choose("MODES", "VERSUS", "LINK")
        assert handheld.shows("WAITING") and handheld.shows("TX GP0, RX GP1")
        handheld.circuit.wires.deliver(packet_of(VERSION + 1, HELLO, *range(30)))
        handheld.ticks(10)
        assert handheld.shows("OTHER VERSION")
        handheld.circuit.usb.deliver(bytes(500))
        handheld.click("b")
        assert name_of(handheld) == "Title" and not handheld.circuit.usb.inbox


def test_a_machine_with_no_uart_says_so():
    def refuse(*_, **__):
        raise OSError(19)

    with Handheld(SMALL) as handheld:
        handheld.module("machine").UART = refuse
        handheld.choose("MODES", "VERSUS", "LINK")
        assert handheld.shows("NO CABLE HERE")
