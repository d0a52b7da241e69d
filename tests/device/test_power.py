"""Power-on, the clock's wrap, sleep and Ctrl-C."""

import pytest

from stackwell.engine import keys
from stackwell_host.sim.virtual.time import TICKS_PERIOD
from tests.device.handheld import SMALL, TICK_MS, Handheld, assert_same


def coming(game):
    return [game.piece.shape.kind] + [shape.kind for shape in game.queue.coming[:5]]


def test_one_a_on_the_title_starts_a_marathon_within_two_seconds(handheld):
    assert handheld.shows("PLAY MARATHON")
    pressed = handheld.ms
    handheld.tap("a")
    game = handheld.await_play()
    assert handheld.ms - pressed < 2000
    assert game.rules.line_goal == 150
    assert all(handheld.shows(word) for word in ("HOLD", "NEXT", "SCORE", "LEVEL", "LINES"))


def test_one_a_goes_on_with_the_interrupted_game_or_else_the_last_mode(tmp_path):
    with Handheld(SMALL, data_dir=tmp_path) as first:
        game = first.start("sprint")
        first.do(keys.HARD_DROP)
        first.pause()
        first.cut_power()
    with Handheld(SMALL, data_dir=tmp_path) as second:
        assert second.shows("CONTINUE SPRINT")
        second.click("a")
        assert (second.game.ticks, second.game.grid.cells) == (game.ticks, game.grid.cells)
        second.await_play()
        second.top_out()
        second.run(500)
    with Handheld(SMALL, data_dir=tmp_path) as third:
        third.click("a")
        assert (third.game.rules.line_goal, third.game.score.pieces) == (40, 0)


def test_the_first_bag_differs_between_cold_boots_with_the_same_timing():
    bags = set()
    for entropy in range(4):
        with Handheld(SMALL, entropy=entropy) as handheld:
            handheld.click("a")
            bags.add(tuple(coming(handheld.await_play())))
    assert len(bags) == 4


def test_a_game_across_the_clock_s_wrap_is_the_same_game():
    def play(start_us):
        with Handheld(SMALL, start_us=start_us) as handheld:
            game, time = handheld.play("sprint"), handheld.module("time")
            before, started = (time.ticks_ms(), time.ticks_us()), handheld.ms
            for name in ("left", "a", "right", "up", "right", "b", "left", "up") * 3:
                handheld.tap(name, 50, 40)
            assert game.ticks == pytest.approx((handheld.ms - started) / TICK_MS, abs=2)
            wrapped = time.ticks_ms() < before[0], time.ticks_us() < before[1]
            return wrapped, game.ticks, handheld.picture()

    plain, wrapping = play(0), play((TICKS_PERIOD - 3000) * 1000)
    assert (plain[0], wrapping[0]) == ((False, False), (True, True))
    assert plain[1] == wrapping[1]
    assert_same(plain[2], wrapping[2])


def _booting(handheld):
    handheld.run(60)


def _playing(handheld):
    handheld.run(700)
    handheld.play()
    handheld.run(300)


def _mashing(handheld):
    _playing(handheld)
    for edge in range(200):
        (handheld.release if edge % 2 else handheld.press)("left", handheld.us + 50 * edge)
    handheld.run(1)


def _pausing(handheld):
    _playing(handheld)
    handheld.tap("y", 6, 20)
    assert handheld.shell.is_painting()


def _asleep(handheld):
    handheld.run(700)
    handheld.choose("EXIT")
    assert not handheld.panel.lit


@pytest.mark.parametrize(
    ("board", "moment"),
    [("picosystem", moment) for moment in (_booting, _playing, _mashing, _pausing, _asleep)]
    + [("sprig", _playing)],
)
def test_one_ctrl_c_reaches_the_repl_with_everything_off(board, moment):
    with Handheld(board, boot=False) as handheld:
        moment(handheld)
        assert handheld.active_irqs()
        if moment is _playing:
            assert handheld.board.buzzer in handheld.active_pwms() or handheld.active_i2s()
        handheld.interrupt()
        assert not handheld.running and handheld.powered
        assert handheld.active_irqs() == handheld.active_pwms() == handheld.active_i2s() == []
        assert not handheld.pwm_trace or handheld.pwm_trace[-1].duty == 0


def test_exit_sleeps_until_a_button_which_does_nothing_else(handheld):
    title = handheld.panel.pixels()
    handheld.choose("EXIT")
    sent = handheld.panel.bytes_received
    handheld.run(25_000)  # past the time when the demo would start
    assert not handheld.panel.awake and handheld.panel.brightness == 0
    assert handheld.panel.bytes_received == sent
    handheld.tap("a", after=400)
    assert handheld.screen == "title"
    assert_same(handheld.panel.pixels(), title)


def test_exit_switches_off_a_board_that_can():
    with Handheld(SMALL, extras=True) as handheld:
        handheld.choose("EXIT")
        assert not handheld.powered


def test_the_title_shows_the_battery(small):
    small.circuit.battery_mv = 2550  # half way between this board's empty and full
    small.choose("HELP")
    small.click("b")
    assert any(small.shows(f"{percent}%") for percent in (49, 50, 51))
