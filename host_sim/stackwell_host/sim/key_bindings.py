"""The keys in force: a preset, with the player's changes laid over it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from stackwell_host.boards import Board
from stackwell_host.errors import UserError
from stackwell_host.sim.key_file import Changes, Choices
from stackwell_host.sim.key_presets import NEEDED, Binding, arrows, presets

if TYPE_CHECKING:
    from stackwell_host.sim.frontend import Control, Place

Kind = Literal["keys", "gamepad"]
KINDS: tuple[Kind, ...] = ("keys", "gamepad")


def names_of(binding: Binding, kind: Kind) -> tuple[str, ...]:
    return binding.keys if kind == "keys" else binding.gamepad


class KeyBindings:
    def __init__(self, board: Board, choices: Choices) -> None:
        self.choices = choices
        self._presets, self._arrows = presets(board), arrows(board)
        self.use_preset(choices.preset)

    def buttons(self, kind: Kind, name: str, place: "Place") -> tuple[str, ...]:
        """The board's buttons that a key or a gamepad's button presses there."""
        rows = [row for row in self.rows if name in names_of(row, kind)]
        if place == "play":
            return next((row.buttons for row in rows if row.scope != "menus"), ())
        if arrow := self._arrow(name):
            return (arrow,)
        if place == "title" and name == "Start":
            return next(row.buttons for row in self.rows if row.action == "select")
        # A key of play alone is pressed too: a game takes over what is held as it starts.
        rows.sort(key=lambda row: row.scope == "play")
        return rows[0].buttons if rows else ()

    def use_preset(self, preset: str) -> None:
        self.choices.preset = preset
        self.rows = list(self._presets[preset])
        for kind in KINDS:
            changed = self._changes(kind).get(preset, {})
            for index, row in enumerate(self._presets[preset]):
                if row.action in changed:
                    usable = [it for it in changed[row.action] if self._may_have(row, it)]
                    self._assign(index, kind, usable)
            while (bare := self._stranded(kind)) is not None:
                self._assign(bare, kind, names_of(self._presets[preset][bare], kind))

    def controls(self, kind: Kind, label: Callable[[str], str]) -> "list[Control]":
        """For `Frontend.use`. `label` gives a key's name in the game's letters."""
        firsts = ((row, names_of(row, kind)[:1]) for row in self.rows)
        return [(row.action, row.buttons, "".join(map(label, first))) for row, first in firsts]

    def relabel(self, remapped: Mapping[str, tuple[str, str]]) -> None:
        """Call each row that presses the board's own buttons by what those now do."""
        for index, row in enumerate(self.rows):
            if row.action in remapped:
                label, note = remapped[row.action]
                self.rows[index] = row._replace(label=label, note=note)

    def restore_defaults(self) -> None:
        """Of the preset in use."""
        for kind in KINDS:
            self._changes(kind).pop(self.choices.preset, None)
        self.use_preset(self.choices.preset)

    def rebind(self, index: int, kind: Kind, names: Sequence[str]) -> list[Binding]:
        """Give one row these keys. Returns the other rows that had to give one up.

        One that the menus need gets this row's old key in exchange for its last.
        """
        before, row = list(self.rows), self.rows[index]
        if not all(self._may_have(row, name) for name in names):
            raise UserError("the arrows always move in menus")
        self._assign(index, kind, names)
        spare = [name for name in names_of(row, kind) if not self._arrow(name)]
        if (stranded := self._stranded(kind)) is not None and stranded != index:
            self._assign(stranded, kind, spare[:1])
        if (stranded := self._stranded(kind)) is not None:
            self.rows = before
            raise UserError(f"the menus need a key for {before[stranded].label}")
        changed = self._changes(kind).setdefault(self.choices.preset, {})
        for now, was in zip(self.rows, self._presets[self.choices.preset], strict=True):
            if names_of(now, kind) != names_of(was, kind) or now.action in changed:
                changed[now.action] = list(names_of(now, kind))
        pairs = zip(self.rows, before, strict=True)
        return [now for now, was in pairs if now != was and was is not row]

    def _arrow(self, name: str) -> str | None:
        return self._arrows[self.choices.preset].get(name.removeprefix("Arrow"))

    def _may_have(self, row: Binding, name: str) -> bool:
        return row.action not in NEEDED or not self._arrow(name)

    def _stranded(self, kind: Kind) -> int | None:
        """The first row that the menus need, and that has no key."""
        needed = (at for at, row in enumerate(self.rows) if row.action in NEEDED)
        return next((at for at in needed if not names_of(self.rows[at], kind)), None)

    def _changes(self, kind: Kind) -> Changes:
        return self.choices.keys if kind == "keys" else self.choices.gamepad

    def _assign(self, index: int, kind: Kind, names: Sequence[str]) -> None:
        scope = self.rows[index].scope
        for other, row in enumerate(self.rows):
            if {scope, row.scope} != {"play", "menus"}:
                kept = tuple(name for name in names_of(row, kind) if name not in names)
                self.rows[other] = _with(row, kind, kept)
        self.rows[index] = _with(self.rows[index], kind, tuple(dict.fromkeys(names)))


def _with(row: Binding, kind: Kind, names: tuple[str, ...]) -> Binding:
    return row._replace(keys=names) if kind == "keys" else row._replace(gamepad=names)
