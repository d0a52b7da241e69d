"""The link holds through sleep, and through a cable that is out as a match is decided."""

import pytest

from tests.device.tour import name_of
from tests.link.handhelds import Linked
from tests.link.test_screens import lose_round


def fall_asleep(handheld):
    handheld.shell.idle.ticks = 120 * 60 - 1
    handheld.wait_for(lambda: not handheld.panel.lit)


def one_round(linked):
    for each in linked.both:
        each.set_options({"versus.rounds": 1})
    return linked.start().both


def test_a_lobby_that_has_gone_dark_still_meets_a_friend():
    with Linked() as linked:
        a, b = linked.both
        a.choose("MODES", "VERSUS", "LINK")
        fall_asleep(a)
        b.choose("MODES", "VERSUS", "LINK")
        linked.until_both("Play")
        assert a.panel.lit and linked.await_play().a.game.seed == b.game.seed


def test_results_that_have_gone_dark_light_up_for_a_rematch():
    with Linked() as linked:
        a, b = one_round(linked)
        lose_round(b)
        linked.until_both("LinkResults")
        fall_asleep(a)
        linked.run(1500)
        b.click("a")
        a.wait_for(lambda: a.panel.lit and a.shows("THEY WANT A REMATCH"))


def decide_and_pull_the_cable(linked):
    """The winner hears of the top-out, and the loser hears nothing back."""
    winner, loser = one_round(linked)
    deliver = linked.lines[1].deliver
    loser.set_well("/".join(["XXXXXXXXX."] * 19))
    linked.lines[1].deliver = lambda _: None
    lose_round(loser)
    winner.wait_for(lambda: winner.game.mechanic.verdict)
    linked.plugged, linked.lines[1].deliver = False, deliver
    winner.wait_for(lambda: name_of(winner) == "LinkResults")
    winner.ready()
    assert loser.shows("LINK LOST")
    return winner, loser


@pytest.mark.parametrize("in_pause", [False, True])
def test_both_see_the_results_and_both_must_ask_for_a_rematch(in_pause):
    with Linked() as linked:
        winner, loser = decide_and_pull_the_cable(linked)
        if in_pause:
            loser.pause()
        linked.plugged = True
        winner.click("a")
        if in_pause:
            linked.run(1500)
            loser.choose("RESUME")
        loser.wait_for(lambda: name_of(loser) != "Play")
        linked.run(1000)
        assert (name_of(winner), name_of(loser)) == ("Lobby", "LinkResults")
        assert loser.shows("YOU LOSE") and loser.shows("THEY WANT A REMATCH")
        loser.click("a")
        linked.until_both("Play")


def test_the_loser_sees_the_results_though_the_winner_leaves_at_once():
    with Linked() as linked:
        winner, loser = decide_and_pull_the_cable(linked)
        winner.wait_for(lambda: winner.shell.screen._remote.connection._since_sent == 1, step_ms=1)
        linked.plugged = True
        winner.click("b")
        loser.wait_for(lambda: name_of(loser) != "Play")
        linked.run(500)
        assert loser.shows("YOU LOSE") and loser.shows("THEY HAVE LEFT")
