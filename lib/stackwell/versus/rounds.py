"""A match, as the mechanic of the player's game. That one game lasts through all the rounds.

The two sides meet only at ticks, so against the computer a match is fixed by its seed and the
player's input, and is recorded like any other game.
"""

from stackwell.engine import events
from stackwell.engine.game import FALLING, MAX_TICKS, OVER
from stackwell.engine.grid import Grid
from stackwell.engine.rng import MAX_SEED
from stackwell.engine.rules import TICKS_PER_SECOND
from stackwell.engine.scoring import MAX_COUNT
from stackwell.gfx.number_formats import PLAIN, SECONDS
from stackwell.portable import const
from stackwell.versus.opponent import DRAWN, LOST, UNDECIDED, WON, Opponent
from stackwell.versus.side import Side, match_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.engine.rules import Rules
    from stackwell.modes import Card

    # The rounds to win, the player's starting rows, the opponent's, and whether sudden death is on.
    Terms = tuple[int, int, int, int]

BREAK_TICKS = const(120)  # from the end of a round to the next
_SUDDEN_DEATH_AT = const(3 * 60 * 60)  # ticks into a round
_WAVE_TICKS = const(10 * 60)
_SEED_STEP = const(0x2F1B6D3)  # subtracted, for a sum could leave the small integers
_BANNERS = (b"", b"ROUND WON", b"ROUND LOST", b"DRAW")


class Match(Side):
    """The first to win `rounds` wins. `verdict` is that of the round that has just ended."""

    STATE = Side.STATE + (
        ("wins losses", 0, 2),
        ("verdict", UNDECIDED, DRAWN),
        ("round_seed", 0, MAX_SEED),
        ("break_left", 0, BREAK_TICKS),
        ("play_ticks", 0, MAX_TICKS),
        ("received opponent", 0, MAX_COUNT),
        ("round_ticks", 0, MAX_TICKS),
    )
    VIEW = "versus.view.match_view.MatchView"
    opponent: "Opponent"

    def __init__(self, game: "Game", opponent: "Opponent", terms: "Terms") -> None:
        super().__init__(game)
        self.opponent = opponent
        self.rounds, handicap, _, self.sudden_death = terms
        self.set_handicap(handicap)
        self.round_seed = game.seed
        self.verdict = UNDECIDED
        self.wins = self.losses = self.break_left = self.received = 0
        self.play_ticks = self.round_ticks = 0  # without the breaks

    def is_valid(self) -> bool:
        in_play = self.game.phase == FALLING
        undecided = max(self.wins, self.losses) < self.rounds
        return (
            undecided and not (in_play and (self.verdict or self.topped_out)) and super().is_valid()
        )

    def details(self) -> "tuple[int, ...]":
        return self.wins, self.losses, self.sent, self.received

    def summary(self) -> "dict[str, object]":
        return {"sent": self.sent, "won": self.game.phase == OVER and self.game.won}

    def banner(self) -> bytes:
        if self.game.phase == OVER:
            return b"YOU WIN" if self.game.won else b"YOU LOSE"
        return _BANNERS[self.verdict]

    def attack_a_minute(self, sent: int, cancelled: int) -> int:
        """Of either side. Rows that cancelled others count too."""
        return (sent + cancelled) * 60 // max(1, self.play_ticks // TICKS_PER_SECOND)

    def cards(self) -> "list[Card]":
        return [
            (b"TIME", lambda: self.game.ticks // TICKS_PER_SECOND, SECONDS),
            (b"APM", lambda: self.attack_a_minute(self.sent, self.cancelled), PLAIN),
            (b"CANCEL", lambda: self.cancelled, PLAIN),
            (b"SENT", lambda: self.sent, PLAIN),
        ]

    def on_tick(self) -> None:
        if self.verdict:
            self._tick_break()
        elif not self.judge():
            wave = self.wave()  # over the link, the other side adds its own
            rows = self.opponent.exchange(self.collect() + (wave if self.opponent.game else 0))
            if self.topped_out:  # and the opponent has yet to answer
                self.stand_still()
                return
            if self.play_ticks < MAX_TICKS:
                self.play_ticks += 1
                self.round_ticks += 1
            if rows or wave:
                self.received = min(self.received + rows, MAX_COUNT)
                self.receive(rows + wave)

    def wave(self) -> int:
        """The rows that sudden death sends to each side on this tick: one more each time."""
        late = self.round_ticks - _SUDDEN_DEATH_AT
        if not self.sudden_death or late < 0 or late % _WAVE_TICKS:
            return 0
        return late // _WAVE_TICKS + 1

    def takes_loss(self) -> bool:
        if self.verdict:  # the match itself is lost
            return False
        super().takes_loss()
        # The computer must finish its tick first. Here that could overflow the chip's stack.
        if not self.opponent.game:
            self.judge()
        return True

    def judge(self) -> bool:
        """End the round if it is decided, and say whether it is."""
        verdict = self.verdict = self.opponent.verdict(self.topped_out)
        if not verdict:
            return False
        game = self.game
        self.wins += verdict == WON
        self.losses += verdict == LOST
        self.break_left = BREAK_TICKS
        self.stand_still()
        game.won = verdict == WON
        game.events |= events.MECHANIC
        if max(self.wins, self.losses) == self.rounds:
            self.game.end(game.won)
        return True

    def _tick_break(self) -> None:
        self.stand_still()
        if self.break_left:
            self.break_left -= 1
        elif self.opponent.is_ready():
            seed = self.round_seed = self.round_seed - _SEED_STEP & MAX_SEED
            self.verdict = UNDECIDED
            self.round_ticks = 0
            self.start_round(seed)
            self.opponent.start_round(seed)
            self.game.events |= events.NEW_ROUND


def against_idle(terms: "Terms") -> "Rules":
    return match_rules(lambda game: Match(game, Opponent(Grid(game.grid.width)), terms))
