"""The keys in force: a preset, with the player's changes laid over it."""

from collections.abc import Sequence
from typing import Literal

from stackwell_host.boards import Board
from stackwell_host.sim.key_file import Changes, Choices
from stackwell_host.sim.key_presets import Binding, presets

Kind = Literal["keys", "gamepad"]
KINDS: tuple[Kind, ...] = ("keys", "gamepad")


def names_of(binding: Binding, kind: Kind) -> tuple[str, ...]:
    return binding.keys if kind == "keys" else binding.gamepad


class KeyBindings:
    def __init__(self, board: Board, choices: Choices) -> None:
        self.choices = choices
        self._presets = presets(board)
        self.use_preset(choices.preset)

    def buttons(self, kind: Kind, name: str) -> tuple[str, ...]:
        """The board's buttons that a key or a gamepad's button presses, in order."""
        return tuple(it for row in self.rows if name in names_of(row, kind) for it in row.buttons)

    def use_preset(self, preset: str) -> None:
        self.choices.preset = preset
        self.rows = list(self._presets[preset])
        for kind in KINDS:
            changed = self._changes(kind).get(preset, {})
            for index, row in enumerate(self._presets[preset]):
                if row.action in changed:
                    self._assign(index, kind, changed[row.action])

    def restore_defaults(self) -> None:
        """Of the preset in use."""
        for kind in KINDS:
            self._changes(kind).pop(self.choices.preset, None)
        self.use_preset(self.choices.preset)

    def rebind(self, index: int, kind: Kind, names: Sequence[str]) -> list[Binding]:
        """Give one row these keys. Returns the other rows that had to give one up."""
        losers = self._assign(index, kind, names)
        changed = self._changes(kind).setdefault(self.choices.preset, {})
        for row in (self.rows[index], *losers):
            changed[row.action] = list(names_of(row, kind))
        return losers

    def _changes(self, kind: Kind) -> Changes:
        return self.choices.keys if kind == "keys" else self.choices.gamepad

    def _assign(self, index: int, kind: Kind, names: Sequence[str]) -> list[Binding]:
        losers = []
        scope = self.rows[index].scope
        for other, row in enumerate(self.rows):
            kept = tuple(name for name in names_of(row, kind) if name not in names)
            may_share = {scope, row.scope} == {"play", "menus"}
            if other != index and not may_share and kept != names_of(row, kind):
                self.rows[other] = _with(row, kind, kept)
                losers.append(self.rows[other])
        self.rows[index] = _with(self.rows[index], kind, tuple(dict.fromkeys(names)))
        return losers


def _with(row: Binding, kind: Kind, names: tuple[str, ...]) -> Binding:
    return row._replace(keys=names) if kind == "keys" else row._replace(gamepad=names)
