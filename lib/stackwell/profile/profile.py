"""All that is kept of a player between games."""

from stackwell.controls.keymap import Keymap
from stackwell.portable import const
from stackwell.profile.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game

TOTALS = ("GAMES", "SECONDS", "PIECES", "LINES", "QUADS", "T-SPINS", "PERFECTS")
MAX_TOTAL = const(999_999_999)


class Profile:
    """`button_labels` names the buttons that this handheld has."""

    def __init__(self, button_labels: "dict[str, str]") -> None:
        from stackwell.profile.options import defaults  # here, so that play can unload the table

        self.options = defaults()
        self.theme = ""  # the name of its file; empty for the default
        self.keymap = Keymap(button_labels)
        self.records = Records()
        self.initials = "AAA"  # as last entered
        self.totals = [0] * len(TOTALS)

    def add_to_totals(self, game: "Game") -> None:
        score = game.score
        counts = (1, game.ticks // 60, score.pieces, score.lines, score.clears[3])
        for i, count in enumerate(counts + (score.spins, score.perfects)):
            self.totals[i] = min(self.totals[i] + count, MAX_TOTAL)
