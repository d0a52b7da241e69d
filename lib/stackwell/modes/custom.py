"""Custom: an endless game on the player's own terms. It sets no record."""

from stackwell.engine.dealing import Bag, Dealer
from stackwell.engine.kicks import NO_KICKS, SRS
from stackwell.engine.rules import TICK, TICKS_PER_SECOND, Rules
from stackwell.engine.shapes import EXTRA, STANDARD
from stackwell.modes import figures
from stackwell.modes.declarations import Mode, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.modes import Card, Figures

_SWITCH = (0, 1)
_OFF_ON = ("OFF", "ON")
_FALL_MS = (0, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000)

MODE = Mode(
    6,
    "custom",
    "YOUR WELL, YOUR RULES",
    options=(
        Option(20, "width", 10, range(6, 14), "WIDTH", "COLUMNS OF THE WELL"),
        Option(21, "height", 20, range(13, 21), "HEIGHT", "ROWS OF THE WELL"),
        Option(22, "kicks", 1, _SWITCH, "KICKS", "NUDGE A BLOCKED ROTATION", _OFF_ON),
        Option(23, "hold", 1, _SWITCH, "HOLD", "KEEP A PIECE FOR LATER", _OFF_ON),
        Option(24, "ghost", 1, _SWITCH, "GHOST", "SHOW WHERE THE PIECE LANDS", _OFF_ON),
        Option(25, "previews", 5, range(6), "PREVIEWS", "COMING PIECES SHOWN"),
        Option(26, "bag", 1, _SWITCH, "PIECES", "A BAG DEALS EACH IN TURN", ("RANDOM", "BAG")),
        Option(27, "fall_ms", 500, _FALL_MS, "FALL", "TIME FOR EACH ROW", ("BY LEVEL", "%d MS")),
        Option(28, "extra_shapes", 0, _SWITCH, "EXTRA SHAPES", "ADD 2- AND 3-CELL PIECES", _OFF_ON),
    ),
    about="SET THE WELL AND THE RULES\nNO GOAL, AND NO RECORDS",
)


def rules(
    width: int = 10,
    height: int = 20,
    kicks: int = 1,
    hold: int = 1,
    ghost: int = 1,
    previews: int = 5,
    bag: int = 1,
    fall_ms: int = 500,
    extra_shapes: int = 0,
) -> Rules:
    custom = Rules(STANDARD + EXTRA if extra_shapes else STANDARD)
    custom.width = width
    custom.height = height
    custom.kicks = SRS if kicks else NO_KICKS
    custom.hold = bool(hold)
    custom.ghost = bool(ghost)
    custom.previews = previews
    custom.dealer = Bag if bag else Dealer
    if fall_ms:
        custom.gravity = (fall_ms * (TICK * TICKS_PER_SECOND // 1000),)
    return custom


def cards(game: "Game") -> "list[Card]":
    return figures.level_cards(game)


def results(game: "Game") -> "Figures":
    return figures.spins_and_combos(game)
