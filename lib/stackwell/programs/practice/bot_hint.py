"""Where the built-in player would put the piece, for a well with no solution of its own."""

from stackwell.bot.player import Bot
from stackwell.gfx.looks import GHOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.gfx.interfaces import TileMap
    from stackwell.gfx.skins import Skins
    from stackwell.view.view import View


class BotHint:
    """It is drawn cell by cell, which tells it from the ghost."""

    wants_hold = False

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._bot = Bot(game, may_hold=False)
        self._cells = bytearray(4)
        self._thinking = self._found = False

    def update(self) -> None:
        """Call it when a piece has locked or entered."""
        self._bot.forget()
        self._thinking, self._found = True, False

    def think(self, view: "View") -> bool:
        """Says whether it did any work."""
        bot = self._bot
        if not self._thinking:
            return False
        self._thinking = bot.think()
        if bot.ready:
            self._thinking, self._found = False, True
            for i in range(4):
                self._cells[i] = bot.pose.cells[i] & 15
            view.refresh_well()
        return True

    def stamp(self, cells: "TileMap", skins: "Skins") -> None:
        if self._found:
            ink = skins.ink(self._game.piece.shape.kind, self._game.mark) | GHOST
            cells.stamp(self._cells, self._bot.x, self._bot.y, ink)  # type: ignore[arg-type]
