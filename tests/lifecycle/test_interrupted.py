"""The interrupted game: when it is saved, and how it goes on."""

from itertools import pairwise

import pytest

from stackwell.engine import keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING, OVER
from tests.bot.pins import play_at_pins
from tests.device.handheld import TICK_MS
from tests.engine.kit import rows
from tests.lifecycle.pocket import QUAD_WELL, first_quick
from tests.saves.games import state_of

SLOW_FLASH = {"least_stall_ms": 400}


def clear_twelve_lines(device):
    """Three quads. It returns as the last, which ends the tenth line, starts to clear."""
    for _ in range(3):
        device.wait_for(lambda: device.game.phase == FALLING)
        assert "game0.sav" not in device.files()
        device.set_well(QUAD_WELL, "I")
        device.aim(1, 9)
        device.do(keys.HARD_DROP)
    assert (device.game.phase, device.game.score.lines) == (BETWEEN_PIECES, 12)


@pytest.mark.parametrize("mode", first_quick("squares marathon sprint ultra dig classic custom"))
def test_a_paused_game_goes_on_as_it_was_after_a_countdown(device, switch_on, mode):
    device.start(mode, seed=5)
    game = device.play(2 if mode == "classic" else 9)
    device.ticks(7)
    device.pause()
    paused = state_of(game)

    device = switch_on()
    assert device.shows("CONTINUE " + mode.upper())
    game = device.go_on()
    device.click("left", "a", "up")
    device.run(1000)
    assert state_of(game) == paused
    ticks = game.ticks
    assert device.wait_for(lambda: game.ticks > ticks) < 1000


@pytest.mark.long
def test_a_resumed_game_ends_as_the_unbroken_one_does(device, switch_on):
    def finish(device):
        game = device.await_play()
        while game.phase != OVER:
            device.do(keys.HARD_DROP)
            device.wait_for(lambda: game.phase != BETWEEN_PIECES)
        return bytes(game.grid.cells), game.score.total, game.score.pieces

    device.start(seed=8)
    device.play(12)
    device.pause()
    saved = device.files()["game0.sav"]
    device.choose("RESUME")
    unbroken = finish(device)
    (device.folder / "game0.sav").write_bytes(saved)

    device = switch_on()
    device.go_on()
    assert finish(device) == unbroken


def test_quitting_saves_the_latest_state(device, switch_on):
    game = device.start()
    device.pause()
    device.choose("RESUME")
    device.do(keys.HARD_DROP)
    device.quit()
    assert game.score.pieces == 1
    assert state_of(switch_on().go_on()) == state_of(game)


@pytest.mark.parametrize("mode", first_quick("marathon squares custom"))
def test_an_untimed_game_is_saved_at_its_tenth_line(device, switch_on, mode):
    game = device.start(mode)
    clear_twelve_lines(device)
    device.wait_for(lambda: game.phase == FALLING)
    coming = game.piece.shape.kind
    device.do(keys.HARD_DROP)

    device = switch_on()
    game = device.go_on()
    assert (game.phase, game.score.lines, game.score.pieces) == (BETWEEN_PIECES, 12, 3)
    device.wait_for(lambda: game.phase == FALLING)
    assert game.piece.shape.kind == coming
    device.assert_fresh()


def test_a_huge_clear_puts_its_save_off_until_the_next_ordinary_one(device):
    def fill_four_rows():
        device.aim(1, 9)
        device.do(keys.HARD_DROP)
        device.wait_for(lambda: game.phase == FALLING)
        return game.score.lines, "game0.sav" in device.files()

    game = device.start("freeze")
    game.score.lines, game.score.meter = 4, 32
    device.set_well(rows(("XXXXXXXXX.", 12)), "III")
    device.do(keys.MODE_KEY)
    assert fill_four_rows() == (4, False)
    game.score.ticks_left = 0
    assert fill_four_rows() == (12, False)
    assert fill_four_rows() == (16, True)


@pytest.mark.parametrize(
    ("mode", "options", "saved_at"),
    [
        pytest.param("marathon", {}, [1, 2], marks=pytest.mark.long),
        pytest.param("classic", {"level": 9}, [1, 2], marks=pytest.mark.long),
        ("sprint", {}, []),
        pytest.param("ultra", {}, [], marks=pytest.mark.long),
        pytest.param("dig", {"rows": 100}, [], marks=pytest.mark.long),
    ],
)
def test_only_tenth_lines_of_untimed_modes_write(device, mode, options, saved_at):
    game = device.start(mode, seed=2, **options)
    tens, writes = [], len(device.flash_stalls)
    while game.score.lines < (20 if saved_at else 10):
        device.play(1)
        if len(device.flash_stalls) > writes:
            writes = len(device.flash_stalls)
            tens.append(game.score.lines // 10)
    assert tens == saved_at


def test_a_finished_game_is_not_offered_again(device, switch_on):
    device.start()
    device.quit()
    device = switch_on()
    device.go_on()
    device.await_play()
    device.top_out()
    device.run(500)
    device = switch_on()
    assert device.shows("PLAY MARATHON") and "game0.sav" not in device.files()


def test_starting_over_an_interrupted_game_asks_first(device, switch_on):
    device.start()
    device.quit()
    saved = device.files()["game0.sav"]
    device.choose("MODES", "ULTRA", "START")
    assert device.shows("NEW GAME?") and device.shows("THE INTERRUPTED GAME IS LOST")
    device.click("a")  # a hasty second press loses nothing
    assert (device.screen, device.files()["game0.sav"]) == ("setup", saved)
    device.choose("START", "NEW GAME")
    assert device.screen == "play"
    assert switch_on().shows("PLAY ULTRA")


def test_a_slow_write_costs_no_game_time(switch_on):
    def clear(**faults):
        device = switch_on(faults=faults)
        game = device.start(seed=1)
        clear_twelve_lines(device)
        ticks, times = game.ticks, []
        gone = game.clear_delay() - game.delay  # the drop falls anywhere within a frame
        while len(times) < 30:
            device.wait_for(lambda: game.ticks > ticks + len(times), step_ms=1)
            times.append(device.ms)
            if game.phase == BETWEEN_PIECES:
                delay = gone + len(times)
        (device.folder / "game0.sav").unlink()
        return delay, [later - sooner for sooner, later in pairwise(times)]

    quick, slow = clear(), clear(**SLOW_FLASH)
    assert slow[0] == quick[0]
    assert max(slow[1]) > 400 and min(slow[1]) > TICK_MS / 2  # no tick is made up


@pytest.mark.parametrize("board", first_quick("picosystem sprig"))
def test_a_slow_write_drones_no_note(switch_on, board):
    device = switch_on(board)
    game = device.start(seed=1)
    clear_twelve_lines(device)
    device.flash_faults.least_stall_ms = 400
    first = len(device.flash_stalls)
    device.wait_for(lambda: game.phase == FALLING)
    device.run(500)
    start, end = device.flash_stalls[first].ms, sum(device.flash_stalls[-1])
    assert device.sounds(start - 500, start) and device.sounds(end, end + 500)
    queued_ms = 32 if device.board.i2s else 0  # the trace has what was queued before the write
    assert not device.sounds(start + queued_ms, end)


@pytest.mark.parametrize("changes", first_quick("-+- - +- +-+"))
def test_a_slow_write_sticks_no_key(device, changes):
    game = device.start(seed=1)
    clear_twelve_lines(device)
    device.flash_faults.least_stall_ms = 400
    writes = len(device.flash_stalls)
    if changes[0] == "-":
        device.press("down")
    device.wait_for(lambda: len(device.flash_stalls) > writes, step_ms=1)
    for change in changes:
        device.run(50)
        (device.press if change == "+" else device.release)("down")
    device.wait_for(lambda: game.phase == FALLING)
    assert game.soft_dropping == (changes[-1] == "+")
    device.release("down")
    device.ticks(2)
    assert not game.soft_dropping


@pytest.mark.long
def test_a_marathon_survives_a_power_cut_after_every_checkpoint(device, switch_on, rerun):
    game = device.start(seed=4)
    cuts = 0
    while game.phase != OVER:
        tens = game.score.lines // 10
        play_at_pins(device, game.score.pieces + 1)
        device.wait_for(lambda game=game: game.phase != BETWEEN_PIECES)
        if game.phase != OVER and game.score.lines // 10 > tens:
            score, cuts = game.score.total, cuts + 1
            device = switch_on()
            game = device.go_on()
            assert game.score.total == score
            device.await_play()
    device.wait_for(lambda: device.screen == "results", step_ms=50)
    assert (game.won, cuts) == (True, 14)
    assert rerun(device.folder / "best-marathon.replay")["score"] == game.score.total
