"""Every screen on one sheet, for each size and theme: `python -m tools.contact_sheets --out DIR`.

They are for judging the look. The games are staged, and not played, so that a sheet is quick.
"""

import argparse
import itertools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from stackwell.engine import keys
from stackwell.profile.profile import GAMES
from stackwell_host.boards import board_names
from stackwell_host.themes.library import built_in_slugs
from tests.device.handheld import Handheld
from tests.device.tour import TITLE, name_of, tour
from tools.gallery import sheet
from tools.learn_screens import learn_screens

# 128x128, 160x128, 240x240 and 320x240.
BOARDS = ("waveshare_lcd_1_44", "sprig", "waveshare_lcd_1_3", "picopad")
THEMES = ("default", "lanterns", "pocket")
_SHEET_WIDTH = 1700
_QUAD_READY = "JJSS..T.../JOOSSTTTL./JOOZZLLLJ./IIIIZZJJJ./LLLOOSSTT."
_FOUR_ROWS = "JOOSSTTTL./JOOZZLLLJ./IIIIZZJJJ./LLLOOSSTT."


def _to_title(handheld: Any) -> None:
    handheld.shell.navigation.switch(TITLE)
    handheld.ticks(2)
    handheld.ready()


def _end(handheld: Any, mode: str, score: int, seconds: int, won: bool) -> None:
    """Stage a game that ends so, and wait for its results."""
    _to_title(handheld)
    game = handheld.play(mode, seed=seconds, **({"level": 8} if mode == "versus" else {}))
    game.score.add(score)
    game.score.pieces, game.score.lines, game.ticks = 102, 40, seconds * 60 + 17
    if mode == "versus":
        game.mechanic.wins, game.mechanic.play_ticks = int(won), game.ticks
    game.end(won)
    handheld.wait_for(lambda: name_of(handheld).endswith("Results"), step_ms=100)
    handheld.ready()


def endings(handheld: Any) -> Iterator[None]:
    for mode, score, seconds, won in (
        ("marathon", 1240, 95, False),
        ("sprint", 9000, 131, True),
        ("sprint", 9000, 250, True),
        ("marathon", 612_400, 420, True),
        ("versus", 0, 74, True),
        ("versus", 0, 51, False),
    ):
        _end(handheld, mode, score, seconds, won)
        handheld.ticks(118 if score > 500_000 else 62)
        yield
        if "MORE" in handheld.labels and seconds in (250, 51):
            handheld.choose("MORE")
            yield
    _to_title(handheld)
    yield
    handheld.choose("MODES")
    handheld.point_at("SPRINT")
    yield
    handheld.click("b")
    handheld.choose("RECORDS")
    yield


def options(handheld: Any) -> Iterator[None]:
    yield
    handheld.choose("OPTIONS")
    handheld.point_at("DAS")
    handheld.ticks(40)
    yield
    handheld.choose("COLOURS", "PRESET")
    yield


def moments(handheld: Any) -> Iterator[None]:
    handheld.shell.profile.totals[GAMES] = 1  # a first game has prompts
    game = handheld.play()
    for field, level, ticks in ((_QUAD_READY, 1, 7), (_FOUR_ROWS, 1, 20)):
        game.grid.reset()
        game.score.level = level
        handheld.set_well(field, "I")
        handheld.aim(1, 9)
        handheld.do(keys.HARD_DROP)
        handheld.ticks(ticks)
        yield
        handheld.ticks(100)
    handheld.place("I00 O04 L06 J00 T03 S06 Z00 I19")
    handheld.ticks(30)
    for game.score.level in (2, 3, 5, 7, 8):
        handheld.fresh_redraw()
        yield
    _to_title(handheld)
    handheld.choose("MODES", "VERSUS", "START")
    if handheld.screen == "confirm":
        handheld.choose("NEW GAME")
    handheld.run(7000)
    yield
    handheld.top_out()
    handheld.wait_for(lambda: name_of(handheld) == "MatchResults", step_ms=100)


def lessons(handheld: Any) -> Iterator[object]:
    return learn_screens(handheld)


PARTS: dict[str, Callable[[Any], Iterator[object]]] = {
    part.__name__: part for part in (options, endings, moments, lessons, tour)
}


def contact_sheet(board: str, theme: str, parts: list[str]) -> Image.Image:
    shots = []
    for part in parts:
        with Handheld(board) as handheld:
            if theme != "default":
                handheld.use_theme(theme)
            for _ in PARTS[part](handheld):
                handheld.picture()
                shots.append(handheld.image(2 if handheld.board.height < 200 else 1))
    return sheet(shots, min(len(shots), _SHEET_WIDTH // shots[0].width))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="the folder to write to")
    parser.add_argument("--boards", nargs="+", choices=board_names(), default=BOARDS)
    parser.add_argument(
        "--themes", nargs="+", choices=["default", *built_in_slugs()], default=THEMES
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for board, theme in itertools.product(args.boards, args.themes):
        path = args.out / f"{board}-{theme}.png"
        contact_sheet(board, theme, args.only).save(path)
        print("wrote", path, flush=True)


if __name__ == "__main__":
    main()
