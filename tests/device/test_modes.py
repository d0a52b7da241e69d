"""Each mode to its end through the pins, then its results and a retry."""

import pytest

from stackwell.engine import keys
from stackwell.engine.game import COUNTDOWN, OVER
from stackwell.engine.modes import MODES
from stackwell.menus.wording import clock
from tests.bot.pins import play_at_pins
from tests.device.handheld import SMALL, TICK_MS, Handheld

long = pytest.mark.long


def reads(handheld, label, value):
    """Whether the value stands to the right of the label, on its line, or just under it."""
    (x, y), *_ = handheld.find(label)
    return any(
        (at > x and abs(row - y) <= 3) or (abs(at - x) < 24 and 0 < row - y <= 14)
        for at, row in handheld.find(str(value))
    )


def check_results_and_retry(handheld, game, mode, banner):
    handheld.run(1000)
    handheld.ready()
    assert handheld.shows(banner)
    handheld.wait_for(lambda: handheld.screen == "results")
    handheld.ready()
    score = game.score
    assert handheld.shows(mode.upper())
    pace = score.pieces * 6000 // game.ticks
    unseen = {str(score.total): None, clock(game.ticks): None}
    unseen["PIECES/S"] = f"{pace // 100}.{pace % 100:02}"
    unseen |= zip(("SINGLES", "DOUBLES", "TRIPLES", "QUADS"), score.clears, strict=True)
    for _ in range(3):
        for text in list(filter(handheld.shows, unseen)):
            value = unseen.pop(text)
            assert value is None or reads(handheld, text, value)
        if unseen:
            handheld.choose("MORE")
    assert not unseen

    handheld.point_at("RETRY")
    handheld.click("a")
    again = handheld.game
    assert (again.phase, again.ticks, again.score.total) == (COUNTDOWN, 0, 0)
    for rule in ("width", "height", "level", "line_goal", "time_limit", "hold"):
        assert getattr(again.rules, rule) == getattr(game.rules, rule)


@pytest.mark.parametrize(
    ("board", "mode", "options", "reached"),
    [
        (SMALL, "dig", {}, lambda game: game.mechanic.left == 0),
        pytest.param(SMALL, "dig", {"rows": 100}, lambda game: game.score.lines >= 100, marks=long),
        pytest.param(None, "sprint", {}, lambda game: 40 <= game.score.lines < 44, marks=long),
        pytest.param(None, "marathon", {}, lambda game: game.score.level == 15, marks=long),
        pytest.param(None, "squares", {}, lambda game: game.score.lines >= 150, marks=long),
        pytest.param(None, "ultra", {}, lambda game: game.ticks == 7200, marks=long),
    ],
)
def test_a_mode_with_a_goal_is_won(board, mode, options, reached):
    with Handheld(board or "waveshare_lcd_1_3") as handheld:
        game = handheld.start(mode, seed=1, **options)
        while game.phase != OVER:
            play_at_pins(handheld, game.score.pieces + 1)
            if mode == "ultra":
                handheld.ticks(20)  # or the two minutes would take a thousand pieces
        assert game.won and reached(game)
        check_results_and_retry(handheld, game, mode, "TIME UP" if mode == "ultra" else "FINISHED")


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "versus"])  # see tests/versus
def test_every_mode_is_lost_by_topping_out(small, mode):
    game = small.start(mode, seed=2, **({"level": 9} if mode == "classic" else {}))
    if mode in ("classic", "custom"):  # they have no other end, so play them first
        while not game.score.lines:
            play_at_pins(small, game.score.pieces + 1)
    small.top_out()
    assert not game.won
    banner = {"master": "GRADE 9", "survival": "BURIED"}.get(mode, "GAME OVER")
    if mode == "combo" and game.score.lines:
        banner = "BROKEN"
    check_results_and_retry(small, game, mode, banner)


def test_the_clock_starts_after_the_countdown_and_keeps_real_time(small):
    game = small.start("sprint", wait=False)
    small.ticks(80)
    assert game.ticks == 0 and small.shows("0:00") and small.shows("00")
    small.await_play()
    small.run(3000)
    small.picture()
    assert game.ticks == pytest.approx(181, abs=1)
    assert all(map(small.shows, clock(game.ticks).split(".")))


def test_game_over_is_deaf_for_two_seconds(small):
    game = small.play()
    small.top_out()
    ended, cells = small.ms, bytes(game.grid.cells)
    while small.ms - ended < 1850:
        for name in small.board.buttons:
            small.tap(name, 8, 8)
            assert small.screen == "play" and small.game is game
    small.press("a")  # still down when the results come
    small.wait_for(lambda: small.screen == "results")
    writing = sum(stall.duration_ms for stall in small.flash_stalls if stall.ms > ended - 10)
    assert 2000 - 2 * TICK_MS < small.ms - ended < 2100 + writing
    small.run(500)
    assert small.screen == "results" and game.grid.cells == cells


def test_a_record_is_signed_and_shown(small):
    game = small.play()
    small.top_out()
    small.wait_for(lambda: small.screen == "results")
    small.ready()
    assert small.shows("NEW BEST")
    small.choose("INITIALS")
    small.click("up", "a", "up", "up", "a", "down", "a")
    assert small.shows("INITIALS: BC-")
    small.choose("TITLE", "RECORDS")
    assert reads(small, "BC-", game.score.total)
    small.tap("right", 3000)
    assert small.shows("LIFETIME") and reads(small, "PIECES", game.score.pieces)


def test_four_pieces_fuse_into_a_square_that_pays(small):
    game = small.play("squares")
    small.place("O00 O02 O00 O02")
    small.ticks(30)
    assert game.mechanic.gold == 1
    assert len(set(small.well()[:4, :4].ravel())) == 1
    small.place("I04 O08")
    assert game.score.total == 10


def test_classic_has_no_hold_ghost_or_hard_drop(small):
    game = small.play("classic")
    small.do(keys.HOLD, keys.HARD_DROP)
    small.picture()
    assert game.held is None and game.score.pieces == 0 and not small.shows("HOLD")
    assert small.drawn_cells() == small.piece_cells()
