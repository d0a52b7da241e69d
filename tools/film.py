"""Film the README's picture in the simulator: `python -m tools.film`.

The built-in player presses the buttons. The film is cut between its scenes, and not sped up.
"""

from collections.abc import Callable
from typing import Any

from PIL import Image

from stackwell.engine.game import OVER
from stackwell.profile.profile import GAMES
from tests.bot.pins import play_at_pins
from tests.device.handheld import Handheld
from tools.gallery import IMAGES

_FRAME_MS = 50
_SEED = 41
_THINKING_TICKS = 12


class Camera:
    """Takes a frame now and then, while the handheld runs and `is_on`."""

    def __init__(self, handheld: Any) -> None:
        self.frames: list[Image.Image] = []
        self.is_on = True
        self._handheld = handheld
        self._run: Callable[[float], None] = handheld.run
        self._until_frame = 0.0
        handheld.run = self._run_and_film

    def _run_and_film(self, ms: float) -> None:
        while self.is_on and ms > self._until_frame:
            self._run(self._until_frame)
            ms, self._until_frame = ms - self._until_frame, _FRAME_MS
            self.frames.append(self._handheld.image())
        self._run(ms)
        self._until_frame -= ms * self.is_on


def _play_to(handheld: Any, game: Any, lines: int) -> None:
    while game.phase != OVER and game.score.lines < lines:
        handheld.ticks(_THINKING_TICKS)
        play_at_pins(handheld, game.score.pieces + 1)


def film(handheld: Any) -> list[Image.Image]:
    handheld.shell.profile.totals[GAMES] = 1  # a first game has prompts
    camera = Camera(handheld)
    handheld.run(1200)
    handheld.choose("MODES")
    for _ in range(4):
        handheld.run(450)
        handheld.click("down")
    handheld.run(500)
    camera.is_on = False
    handheld.click("b")
    game = handheld.play(seed=_SEED)
    _play_to(handheld, game, 8)
    camera.is_on = True
    _play_to(handheld, game, 16)
    handheld.run(600)
    camera.is_on = False
    handheld.pause()
    handheld.choose("QUIT")
    game = handheld.start("sprint", seed=_SEED)
    _play_to(handheld, game, 36)
    camera.is_on = True
    _play_to(handheld, game, 40)
    handheld.run(7000)
    return camera.frames


def main() -> None:
    with Handheld() as handheld:
        frames = film(handheld)
    first, *rest = (each.resize((480, 480), Image.Resampling.NEAREST) for each in frames)
    path = IMAGES / "demo.gif"
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)
    print("wrote", path)


if __name__ == "__main__":
    main()
