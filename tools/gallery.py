"""Photograph the built-in themes in the simulator, for the manual: `python -m tools.gallery`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from stackwell_host.boards import DEFAULT_BOARD
from stackwell_host.sim.device import Device
from stackwell_host.themes.library import built_in_slugs

IMAGES = Path(__file__).resolve().parent.parent / "docs/images"
STAGED_THEME, STAGE_LEVELS = "lanterns", (1, 4, 8, 12)
_SEED = 3
_PIECES = 17
_MARGIN = 8


def start(slug: str, board: str = DEFAULT_BOARD) -> Device:
    """A handheld at its title screen. An empty slug is the default theme."""
    device = Device(board, entropy=_SEED)
    device.run(600)
    shell_of(device).wanted_theme = slug
    device.run(400)
    return device


def shell_of(device: Device) -> Any:
    return device.module("stackwell_fw.app").shell


def photograph(device: Device) -> Image.Image:
    device.settle()
    return device.image()


def build_a_stack(device: Device, pieces: int = _PIECES) -> None:
    """Start a game and play it by the buttons, leaving the last column open for a quad."""
    device.tap("a", after=2400)
    game = shell_of(device).screen.game
    if "x" in device.board.buttons:
        device.tap("x")
    for number in range(pieces + 1):
        turns, x = _best_place(game)
        for _ in range(turns):
            device.tap("a", 20, 20)
        for _ in range(abs(x - game.piece.x)):
            device.tap("left" if x < game.piece.x else "right", 20, 20)
        if number < pieces:
            device.tap("up", 20, 20)
    device.tap("down", hold=40, after=480)


def _best_place(game: Any) -> tuple[int, int]:
    grid, width, height = game.grid, game.rules.width, game.rules.height
    filled = {(at % width, at // width) for at in range(width * height) if grid.cells[at]}
    costs = {}
    for turns, pose in enumerate(game.piece.shape.poses):
        for x in range(-2, width):
            y = height - 4
            if grid.fits(pose.frame, x, y):
                while grid.fits(pose.frame, x, y - 1):
                    y -= 1
                cells = {(x + (cell & 3), y + (cell >> 2 & 3)) for cell in pose.cells}
                holes = sum(row > 0 and (i, row - 1) not in filled | cells for i, row in cells)
                in_the_way = any(i == width - 1 for i, _ in cells)
                costs[turns, x] = 100 * in_the_way + 12 * holes + sum(row for _, row in cells)
    return min(costs, key=costs.__getitem__)


def sheet(pictures: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = (side + _MARGIN for side in pictures[0].size)
    rows = -(-len(pictures) // columns)
    whole = Image.new("RGBA", (columns * width - _MARGIN, rows * height - _MARGIN))
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number % columns * width, number // columns * height))
    return whole


def _in_play(slug: str, level: int = 1) -> Image.Image:
    with start(slug) as device:
        build_a_stack(device)
        shell = shell_of(device)
        shell.screen.game.score.level = level
        shell.wanted_theme = slug  # A stage would otherwise wait for the next clear.
        device.run(250)
        return photograph(device)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    sheets = {
        "themes.png": sheet([_in_play(slug) for slug in ("", *built_in_slugs())], 3),
        "theme-stages.png": sheet([_in_play(STAGED_THEME, level) for level in STAGE_LEVELS], 4),
    }
    for name, image in sheets.items():
        image.save(IMAGES / name, optimize=True)
        print("wrote", IMAGES / name)


if __name__ == "__main__":
    main()
