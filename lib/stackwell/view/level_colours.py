"""In a theme with one stage, the screen's colours move on with the level.

Each keeps its lightness and takes a new hue, so what could be read still can. Nothing allocates.
"""

from stackwell.gfx.theme import DIM, LINE, PANEL
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game

# Red, green and blue for each hue, from 32 for grey: teal, plum, green, amber, azure, rose and
# olive. None is red, which warns of a high stack. Then the theme's own colours come round again.
_HUES = b"\x0c\x29\x2b\x28\x16\x3c\x14\x2a\x14\x2e\x1e\x0a\x0d\x23\x3c\x34\x13\x30\x20\x24\x0a"
_ROUND = const(8)
# The least colour that each takes, in 64ths, so that a theme of greys moves on too.
_LEAST = const(8)
_LEAST_FOR_WALLS = const(30)


class LevelColours:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._hue = 0

    def follow_level(self) -> bool:
        """Say whether the colours have changed."""
        level, old = self._game.score.level // self._game.rules.level_step, self._hue
        self._hue = (level - 1) % _ROUND if level else 0
        return self._hue != old

    def shift(self, place: int, colour: int) -> int:
        """The colour that the theme's own at that place has become. Both are RGB565."""
        if not self._hue or not (place <= PANEL or place in (LINE, DIM)):
            return colour
        red, green, blue = colour >> 10 & 62, colour >> 5 & 63, colour << 1 & 62
        grey = 5 * red + 9 * green + 2 * blue >> 4
        strength = max(red, green, blue) - min(red, green, blue)
        strength = max(strength, _LEAST_FOR_WALLS if place == LINE else _LEAST)
        colour = 0
        for channel in range(3):
            value = grey + ((_HUES[3 * self._hue - 3 + channel] - 32) * strength + 16 >> 5)
            value = min(max(value, 0), 63)
            colour = colour << 6 | value if channel == 1 else colour << 5 | value >> 1
        return colour
