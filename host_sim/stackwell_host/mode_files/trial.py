"""Plays a short game of a new mode, so that its mistakes show before anyone depends on it."""

from collections.abc import Iterator
from typing import Any

from stackwell.bot.player import NO_KEY, Bot
from stackwell.engine import keys
from stackwell.engine.game import OVER, Game
from stackwell.engine.handling import Handling
from stackwell.engine.rules import Rules
from stackwell.engine.state import fields
from stackwell.modes.shared.gauges import Gauge
from stackwell_host.mode_files.declaration import MOST_DETAILS
from stackwell_host.mode_files.loading import ModeFile
from stackwell_host.mode_files.source import Source

_CAREFUL_PIECES = 12  # enough for a clear. After those it piles pieces up, to reach the end
_MOST_TICKS = 400
_LARGEST = (1 << 30) - 1  # beyond this an integer takes heap
_WIDTHS, _HEIGHTS = range(4, 14), range(13, 21)  # what a save can hold


def play(file: ModeFile, module: Any) -> list[Game]:
    """A game with the default options, and the start of one at each end of each option."""
    games = [_Trial(file.source, module, each) for each in _arguments(file)]
    games[0].play()
    return [trial.game for trial in games]


def _arguments(file: ModeFile) -> Iterator[list[int]]:
    defaults = file.mode.arguments({})
    yield defaults
    for at, option in enumerate(file.mode.options):
        for value in sorted({min(option.values), max(option.values)} - {option.default}):
            yield [*defaults[:at], value, *defaults[at + 1 :]]


class _Trial:
    def __init__(self, source: Source, module: Any, arguments: list[int]) -> None:
        self._source = source
        self._module = module
        self.game = Game(self._rules(arguments), Handling(), 0)
        self._cards = module.cards(self.game)
        self._require(
            isinstance(self._cards, list) and len(self._cards) in (4, 5),
            "cards",
            "cards must return a list of four or five",
        )
        if hasattr(module, "progress"):
            _goal, done = module.progress(self.game, *arguments)
            done()
        self._check_figures()
        self._check_state()

    def play(self) -> None:
        game, bot = self.game, Bot(self.game)
        for _ in range(_MOST_TICKS):
            game.tick()
            key = keys.HARD_DROP if game.rules.hard_drop else keys.SOFT_DROP
            if game.score.pieces < _CAREFUL_PIECES:
                while bot.think():
                    pass
                key = bot.next_key()
            if key != NO_KEY:
                game.press(key)
                game.release(key)
            self._check_figures()
            if game.phase == OVER:
                break
            self._check_state()
        self._check_end()

    def _rules(self, arguments: list[int]) -> Rules:
        try:
            rules = self._module.rules(*arguments)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise
            why = f"rules must take one argument for each option: {error}"
            raise self._source.mistake("rules", why) from None
        if not isinstance(rules, Rules):
            raise self._source.mistake("rules", "rules must return a Rules")
        self._require(
            rules.width in _WIDTHS and rules.height in _HEIGHTS,
            "rules",
            "a well must be 4 to 13 cells wide and 13 to 20 high",
        )
        return rules

    def _check_figures(self) -> None:
        for card in self._cards:
            match card:
                case (bytes(caption), read, bytes() | Gauge()) if callable(read):
                    value = read()
                    why = f"the card {caption!r} gave {value!r:.40}, which is not a whole number"
                    self._require(_is_small(value), "cards", why)
                case _:
                    why = 'a card is a caption in bytes, a function and a format: (b"A", f, PLAIN)'
                    raise self._source.mistake("cards", why)

    def _check_state(self) -> None:
        """A game that is outside its limits could not be saved."""
        game = self.game
        owners: list[Any] = [game.mechanic, game.score, game.queue.dealer]
        for owner in filter(None, owners):
            for inner, name, least, most in fields(owner, owner.STATE):
                held = getattr(inner, name)
                for value in held if isinstance(held, list | bytearray) else [held]:
                    self._require(
                        _is_small(value) and least <= value <= most,
                        "STATE",
                        f"{name} became {value!r:.40}, but STATE allows {least} to {most}",
                    )

    def _check_end(self) -> None:
        results, mechanic = self._module.results(self.game), self.game.mechanic
        self._require(
            isinstance(results, list) and all(map(_is_figure, results)),
            "results",
            'results must return a list of labels and values: [("ROWS", 3)]',
        )
        if mechanic:
            details = mechanic.details()
            self._require(
                len(details) <= MOST_DETAILS and all(map(_is_small, details)),
                "details",
                f"details must return up to {MOST_DETAILS} whole numbers",
            )
            why = 'banner must return bytes: b"BURIED"'
            self._require(isinstance(mechanic.banner(), bytes), "banner", why)
            mechanic.summary()

    def _require(self, condition: object, where: str, why: str) -> None:
        if not condition:
            raise self._source.mistake(where, why)


def _is_small(value: object) -> bool:
    return isinstance(value, int) and abs(value) <= _LARGEST


def _is_figure(figure: object) -> bool:
    return isinstance(figure, tuple) and len(figure) == 2 and isinstance(figure[0], str)
