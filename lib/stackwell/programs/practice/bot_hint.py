"""Where the built-in player would put the piece, for a well with no solution of its own."""

from stackwell.bot.player import Bot
from stackwell.gfx.looks import TARGET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.gfx.interfaces import TileMap
    from stackwell.view.view import View


class BotHint:
    wants_hold = False

    def __init__(self, game: "Game") -> None:
        self._bot = Bot(game, may_hold=False)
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
            view.refresh_well()
        return True

    def stamp(self, cells: "TileMap") -> None:
        if self._found:
            cells.stamp(self._bot.pose.cells, self._bot.x, self._bot.y, TARGET)
