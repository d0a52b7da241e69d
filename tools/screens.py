"""Photograph every screen in the simulator, for the manual: `python -m tools.screens`."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from stackwell.engine import keys
from stackwell.engine.game import FALLING, OVER
from stackwell.engine.scoring import QUAD
from stackwell.profile.profile import GAMES
from stackwell_host.boards import DEFAULT_BOARD, board_names
from stackwell_host.themes.library import built_in_slugs
from tests.bot.pins import play_at_pins
from tests.device.handheld import Handheld
from tests.link.peer import link_screens
from tools.contact_sheets import endings, moments
from tools.gallery import IMAGES, sheet
from tools.learn_screens import learn_screens

Shots = Iterator[tuple[str, Image.Image]]

# The contact sheets, and the screens on each.
SHEETS = {
    "modes": "marathon sprint ultra dig squares classic custom practice",
    "more-modes": "master freeze combo survival",
    "versus": "versus-setup versus versus-pause versus-results",
    "link": "lobby link-play link-lost link-results",
    "learn": "lesson demonstration puzzle-map weak-spots",
    "results": " ".join(f"ending-{number}" for number in range(8)),
    "levels": "moment-2 moment-3 moment-4 moment-5",
    "moments": (
        "countdown quad moment-1 pause paused-options game-over finished results initials "
        "replay demo practice-pause verdict opener replay-step"
    ),
    "menus": (
        "title modes setup practice-setup options colours buttons help "
        "records replays files slot confirm"
    ),
}
_COLUMNS = 4
_SEED = 7
_THINKING_TICKS = 24  # between two pieces, so that the clocks show a person's pace
# Letter, turns and column of each piece.
_T_SPIN_SLOT = "I03 L10 O08 S16 Z03 J27 I06"
_TWO_SQUARES = "L10 L30 L12 L32 I04 J04 J25 I04 S00 T02 Z05"


def _photograph(handheld: Any) -> Image.Image:
    handheld.picture()
    image: Image.Image = handheld.image()
    return image


def _play(handheld: Any, enough: Callable[[Any], bool]) -> None:
    """Let the built-in player place pieces until the score is enough or the game ends."""
    game = handheld.game
    while game.phase != OVER and not enough(game.score):
        handheld.ticks(_THINKING_TICKS)
        play_at_pins(handheld, game.score.pieces + 1)


def _mid_game(handheld: Any, pieces: int, height: int = 6) -> Image.Image:
    """A stack of some height, with the next piece on its way down."""
    game = handheld.game
    _play(handheld, lambda score: score.pieces >= pieces and max(game.grid.heights) >= height)
    handheld.wait_for(lambda: game.phase == FALLING)
    handheld.do(*[keys.SOFT_DROP] * 3)
    handheld.ticks(8)
    return _photograph(handheld)


def _menus(handheld: Any) -> Shots:
    yield "title", _photograph(handheld)
    for name, path in (
        ("setup", ("MODES", "CUSTOM")),
        ("practice-setup", ("MODES", "PRACTICE")),
        ("options", ("OPTIONS",)),
        ("colours", ("OPTIONS", "COLOURS")),
        ("buttons", ("OPTIONS", "BUTTONS")),
        ("help", ("HELP",)),
    ):
        handheld.choose(*path)
        yield name, _photograph(handheld)
        handheld.click(*["b"] * len(path))


def _marathon(handheld: Any) -> Shots:
    handheld.start("marathon", seed=_SEED, wait=False)
    handheld.ticks(10)
    yield "countdown", _photograph(handheld)
    yield "marathon", _mid_game(handheld, 45)
    _play(handheld, lambda score: score.cleared == QUAD)
    handheld.ticks(7)
    yield "quad", _photograph(handheld)
    yield "play", _mid_game(handheld, 70, 9)
    handheld.pause()
    yield "pause", _photograph(handheld)
    handheld.choose("OPTIONS")
    yield "paused-options", _photograph(handheld)
    handheld.click("b")
    handheld.choose("FILES", "1")
    yield "files", _photograph(handheld)
    handheld.choose("1")
    yield "slot", _photograph(handheld)
    handheld.choose("DELETE")
    yield "confirm", _photograph(handheld)
    handheld.click("b", "b", "b", "b")
    handheld.top_out()
    handheld.ticks(60)
    yield "game-over", _photograph(handheld)


def _sprint(handheld: Any) -> Shots:
    for seed in range(3):  # to have some records to show
        handheld.start("sprint", seed=seed)
        if not seed:
            yield "sprint", _mid_game(handheld, 40)
        _play(handheld, lambda score: False)
        if not seed:
            handheld.ticks(60)
            yield "finished", _photograph(handheld)
        handheld.wait_for(lambda: handheld.screen == "results")
        if not seed:
            handheld.ticks(70)
            yield "results", _photograph(handheld)
            handheld.choose("INITIALS")
            handheld.click("up", "a", "up", "up", "up", "up")
            yield "initials", _photograph(handheld)
            handheld.click("b")
        handheld.choose("TITLE")
    handheld.choose("RECORDS")
    yield "records", _photograph(handheld)
    handheld.click("b")
    handheld.choose("MODES")
    yield "modes", _photograph(handheld)
    handheld.click("b")
    handheld.choose("REPLAYS")
    yield "replays", _photograph(handheld)
    handheld.choose("BEST")
    handheld.run(14_000)
    yield "replay", _photograph(handheld)
    handheld.click("a", "right")
    yield "replay-step", _photograph(handheld)


def _t_spin(handheld: Any) -> Shots:
    handheld.start("ultra", seed=_SEED)
    handheld.do(keys.HOLD)
    handheld.run(9000)
    handheld.place(_T_SPIN_SLOT)
    handheld.set_well(pieces="T")
    handheld.aim(3, 1)
    handheld.sink()
    handheld.do(keys.ANTICLOCKWISE, keys.HARD_DROP)
    handheld.ticks(5)
    yield "ultra", _photograph(handheld)


def _squares(handheld: Any) -> Shots:
    handheld.start("squares", seed=_SEED)
    handheld.do(keys.HOLD)
    handheld.run(14_000)
    handheld.place(_TWO_SQUARES)
    handheld.run(3500)
    yield "squares", _photograph(handheld)


def _freeze(handheld: Any) -> Shots:
    handheld.start("freeze", seed=_SEED)
    _play(handheld, lambda score: score.banked >= 6)
    handheld.ticks(8)
    yield "freeze", _photograph(handheld)


def _combo(handheld: Any) -> Shots:
    handheld.start("combo", seed=_SEED)
    yield "combo", _mid_game(handheld, 3)


def _other_mode(mode: str, pieces: int, **options: int) -> Callable[[Any], Shots]:
    def visit(handheld: Any) -> Shots:
        handheld.start(mode, seed=_SEED, **options)
        yield mode, _mid_game(handheld, pieces)

    return visit


def _practice(handheld: Any) -> Shots:
    handheld.set_options({"practice.hint": 1})
    handheld.shell.hardware.new_seed = lambda: _SEED
    handheld.choose("MODES", "PRACTICE", "DRILL", "START")
    handheld.run(2500)
    yield "practice", _photograph(handheld)
    handheld.pause()
    yield "practice-pause", _photograph(handheld)
    handheld.click("b")
    handheld.do(keys.HARD_DROP)
    handheld.run(1000)
    yield "verdict", _photograph(handheld)
    handheld.pause()
    handheld.choose("DRILLS")
    handheld.adjust("DRILL", "TKI")
    handheld.choose("START")
    handheld.do(keys.HARD_DROP)
    handheld.run(1000)
    yield "opener", _photograph(handheld)


def _versus(handheld: Any) -> Shots:
    handheld.shell.hardware.new_seed = lambda: _SEED
    handheld.choose("MODES", "VERSUS")
    handheld.adjust("COMPUTER", "BOLT")
    yield "versus-setup", _photograph(handheld)
    handheld.choose("START")
    match = handheld.await_play().mechanic
    _play(handheld, lambda score: score.pieces >= 30 and match.incoming >= 3)
    handheld.ticks(20)
    yield "versus", _photograph(handheld)
    handheld.pause()
    yield "versus-pause", _photograph(handheld)
    handheld.choose("RESUME")
    while handheld.screen == "play":
        handheld.do(keys.HARD_DROP)
        handheld.ticks(_THINKING_TICKS)
    handheld.ticks(70)
    yield "versus-results", _photograph(handheld)


def _link(handheld: Any) -> Shots:
    for name in link_screens(handheld):
        if name == "link-results":
            handheld.shell.screen.ceremony.skip()
        yield name, _photograph(handheld)


def _demo(handheld: Any) -> Shots:
    handheld.shell.hardware.new_seed = lambda: _SEED
    handheld.run(27_000)
    yield "demo", _photograph(handheld)


def _learn(handheld: Any) -> Shots:
    handheld.start(seed=_SEED)
    handheld.place("T33 L00 S16 O07 J25 I10")  # by taps, for some finesse faults
    handheld.pause()
    handheld.choose("QUIT")
    for name in learn_screens(handheld):
        yield name, _photograph(handheld)


def _staged(handheld: Any) -> Shots:
    for name, scenes in (("moment", moments), ("ending", endings)):
        for number, _ in enumerate(scenes(handheld)):
            yield f"{name}-{number}", _photograph(handheld)


_VISITS = (
    _staged,
    _learn,
    _menus,
    _marathon,
    _sprint,
    _t_spin,
    _squares,
    _other_mode("dig", 12, rows=18),
    _other_mode("classic", 30, level=5),
    _other_mode("custom", 30, width=7, height=14, previews=3, extra_shapes=1),
    _other_mode("master", 150),
    _freeze,
    _combo,
    _other_mode("survival", 14, speed=2),
    _practice,
    _versus,
    _link,
    _demo,
)


def screens(board: str, theme: str) -> Shots:
    """Every screen by its name. Each visit starts on a new handheld."""
    for visit in _VISITS:
        with Handheld(board) as handheld:
            handheld.use_theme(theme)
            handheld.shell.profile.totals[GAMES] = 1  # a first game has prompts
            yield from visit(handheld)


def _in_play(board: str) -> Image.Image:
    with Handheld(board) as handheld:
        handheld.shell.profile.totals[GAMES] = 1
        handheld.start("marathon", seed=_SEED)
        return _mid_game(handheld, 45)


def _save(image: Image.Image, path: Path) -> None:
    """With a palette where that loses nothing, which halves the file."""
    if colours := image.getcolors(256):
        packed = image.quantize(len(colours))
        if packed.convert(image.mode).tobytes() == image.tobytes():
            image = packed
    image.save(path, optimize=True)
    print("wrote", path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=board_names(), help="only the sheets, on this board")
    parser.add_argument("--theme", choices=built_in_slugs(), default="", help="for the sheets")
    parser.add_argument("--out", type=Path, default=IMAGES, help="the folder to write to")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    shots = dict(screens(args.board or DEFAULT_BOARD, args.theme))
    for name, members in SHEETS.items():
        _save(sheet([shots[each] for each in members.split()], _COLUMNS), args.out / f"{name}.png")
    if not args.board:
        play = shots["play"]
        doubled = play.resize((2 * play.width, 2 * play.height), Image.Resampling.NEAREST)
        _save(doubled, args.out / "play.png")
        for board in board_names():
            _save(_in_play(board), args.out / f"board-{board}.png")


if __name__ == "__main__":
    main()
