"""How a match went, with a rematch one press away."""

from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.gfx.pen import END
from stackwell.kernel.navigation import TITLE
from stackwell.menus.menu import Item, Menu, MenuScreen
from stackwell.profile.wins import won_and_lost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.engine.game import Game
    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.replay.session import Session
    from stackwell.versus.rounds import Match
    from stackwell.versus.side import Side

USES = ("store",)

_LABELS = ("ATTACK/MIN", "PIECES/S", "ROWS SENT", "CANCELLED")


def against_computer(ui: "Ui", store: "Store", session: "Session", place: int) -> "MatchResults":
    """`place` is the match's among the fastest wins, or 0."""
    mode, arguments = session.mode, session.arguments
    screen = MatchResults(
        ui, store, session.game, lambda: ui.navigation.switch("solo.start.retry", mode, arguments)
    )
    if arguments[0]:
        standing = "WON %d, LOST %d" % won_and_lost(ui.profile, arguments[0])
        screen.standing = ("BEST TIME. " if place == 1 else "") + standing
    return screen


class MatchResults(MenuScreen):
    """`theirs` are the pieces and the cancelled rows of an opponent that plays elsewhere."""

    def __init__(
        self,
        ui: "Ui",
        store: "Store",
        game: "Game",
        rematch: "Callable[[], None]",
        theirs: "tuple[int, int] | None" = None,
    ) -> None:
        match: Match = game.mechanic  # type: ignore[assignment]
        self._store = store
        self.standing = ""
        self._table = _table(match, theirs)
        heading = "YOU %s %d-%d" % ("WIN" if game.won else "LOSE", match.wins, match.losses)
        super().__init__(ui, heading, [Item("REMATCH", rematch), Item("TITLE", self.go_back)])

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen = self.ui.display.pen
        height = len(items) * pen.row_height
        self._menu_top = self.hint_top - height
        return Menu(self.ui.display, items, self._menu_top, height, pen.canvas.width // 4, 0, True)

    def hint(self) -> str:
        return self.standing

    def shown(self) -> None:
        self._store.save_profile()  # if there was no memory for that beside the game

    def go_back(self) -> None:
        self.ui.navigation.switch(TITLE)

    def paint(self) -> None:
        super().paint()
        pen, theme = self.ui.display.pen, self.ui.display.theme
        font, width = pen.note, min(pen.canvas.width - 2 * self.margin, 230)
        left = (pen.canvas.width - width) // 2
        pitch = min((self._menu_top - self.heading_height) // len(self._table), 2 * font[0] + 4)
        y = self.heading_height + 2
        for label, ours, theirs in self._table:
            if y < pen.canvas.bottom and y + pitch > pen.canvas.top:
                pen.write(label, left, y, theme.dim, font)
                pen.write(ours, left + width * 5 // 7, y, theme.accent, font, END)
                pen.write(theirs, left + width, y, theme.text, font, END)
            y += pitch


def _table(match: "Match", totals: "tuple[int, int] | None") -> "list[list[bytes]]":
    """A label, the player's figure and the opponent's, as far as that is known here."""
    other = match.opponent.game
    theirs = ["-", "-", str(match.received), "-"]
    if other:
        side: Side = other.mechanic  # type: ignore[assignment]
        theirs = _figures(other.score.pieces, side.sent, side.cancelled, match)
    elif totals:
        theirs = _figures(totals[0], match.received, totals[1], match)
    ours = _figures(match.game.score.pieces, match.sent, match.cancelled, match)
    rows = zip(_LABELS, ours, theirs)
    seconds = match.play_ticks // TICKS_PER_SECOND
    head = [b"%d:%02d" % divmod(seconds, 60), b"YOU", match.opponent.name]
    return [head] + [[text.encode() for text in row] for row in rows]


def _figures(pieces: int, sent: int, cancelled: int, match: "Match") -> "list[str]":
    hundredths = pieces * 100 * TICKS_PER_SECOND // max(match.play_ticks, 1)
    pace = "%d.%02d" % divmod(hundredths, 100)
    return [str(match.attack_a_minute(sent, cancelled)), pace, str(sent), str(cancelled)]
