"""The hooks through which a mode adds rules of its own, such as garbage or squares."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from stackwell.engine.game import Game
    from stackwell.engine.state import StateTable

    Opponent = Any  # see `versus.opponent`

    class Presenter(Protocol):
        """What a mechanic may ask of the view."""

        def call_out(self, words: Sequence[bytes]) -> None: ...
        def play_sound(self, effect: bytes) -> None: ...
        def highlight(self, x: int, y: int, width: int, height: int) -> None: ...
        def style_well(self, ghost: bool = ..., warns: bool = ..., lit_rows: int = ...) -> None: ...


class Mechanic:
    """It is made last in a new game, before the first piece enters. No hook may allocate."""

    STATE: "StateTable" = ()
    KEYS: "tuple[int, ...]" = ()  # those that `on_key` takes, which then get their gestures
    KEEPS_FULL_ROWS = False  # whether a saved game may have full rows in its well
    VIEW = "view.view.View"  # the class that draws the game
    opponent: "Opponent | None" = None  # whose well is shown beside this one, and saved with it

    def __init__(self, game: "Game") -> None:
        self.game = game

    def on_key(self, key: int) -> None:
        """A key from `keys.COUNT` up was pressed."""

    def offers_key(self) -> bool:
        """Whether to say beside the well that its key is ready, and which button that is."""
        return False

    def on_tick(self) -> None:
        """A tick has passed in play, and the game is not over."""

    def on_lock(self) -> None:
        """The piece is in the grid. Full rows have not been looked for yet."""

    def rows_to_clear(self, found: int) -> int:
        """How many of `grid.full_rows` are to go now: all that were found, or none."""
        return found

    def on_clear(self, rows: int) -> None:
        """That many of `grid.full_rows` have been scored, and are about to go."""

    def after_clear(self) -> None:
        """They have gone."""

    def on_top_out(self) -> int:
        """To save the game, list rows that it has kept in `grid.full_rows`, and say how many."""
        return 0

    def takes_loss(self) -> bool:
        """The game is lost. Return True to go on instead, in a phase of the mechanic's choice."""
        return False

    def before_spawn(self) -> bool:
        """The next piece is about to enter. Return False to end the game as lost."""
        return True

    def is_won(self) -> bool:
        """Asked after each clear."""
        return False

    def is_valid(self) -> bool:
        """Whether state that was loaded is consistent, beyond the limits in STATE."""
        return True

    def details(self) -> "tuple[int, ...]":
        """Numbers to keep in a record, beside its score, time and lines. It may allocate."""
        return ()

    def summary(self) -> "dict[str, object]":
        """What it adds to the JSON of `stackwell try`. It may allocate."""
        return {}

    def show(self, view: "Presenter", happened: int = 0) -> None:
        """Called with the game's events when they include MECHANIC, and with none by a new view."""

    def banner(self) -> bytes:
        """Up to nine letters for the end of the game, if not the usual. It may allocate."""
        return b""

    def suggested_key(self) -> int:
        """A key of the mode's own that the built-in player should press now, or -1."""
        return -1
