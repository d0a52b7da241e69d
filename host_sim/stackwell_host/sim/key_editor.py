"""What the screen for changing keys does. It is a grid, with a row for each action."""

from collections.abc import Callable

from stackwell_host.errors import UserError
from stackwell_host.sim.key_bindings import KINDS, KeyBindings, Kind, names_of
from stackwell_host.sim.key_file import MOST_PER_ACTION
from stackwell_host.sim.key_presets import PRESET_NAMES

TOP_ROW = -1  # above the actions: a cell for each preset, and then these two
RESTORE, DONE = len(PRESET_NAMES), len(PRESET_NAMES) + 1
COLUMNS = len(KINDS) * MOST_PER_ACTION

# The screen's own keys are fixed, so that no rebinding can lock the player out of it.
_MOVES = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}
_CHOOSE = ("Enter", "NumpadEnter", "Space", "A")
_CLEAR = ("Delete", "Backspace", "X")
_CANCEL = ("Escape", "B")


def slot_at(column: int) -> tuple[Kind, int]:
    return KINDS[column // MOST_PER_ACTION], column % MOST_PER_ACTION


class KeyEditor:
    """`save` is called after each change."""

    def __init__(self, bindings: KeyBindings, save: Callable[[], None]) -> None:
        self.bindings = bindings
        self._save = save
        self.open = True
        self.row = self.column = 0
        self.waiting = False  # for the key to bind, or for RESTORE to be chosen a second time
        self.message = ""

    def press(self, kind: Kind, name: str) -> None:
        self.message = ""
        if self.waiting and self.row != TOP_ROW:
            self._capture(kind, name)
        elif name in _CHOOSE:
            self._choose()
        elif self.waiting:
            self.waiting = False
        elif move := _MOVES.get(name.removeprefix("Arrow")):
            self._move(*move)
        elif name in _CLEAR and self.row != TOP_ROW:
            self._put(None)
        elif name in _CANCEL:
            self.open = False

    def click(self, cell: tuple[int, int] | None) -> None:
        self.message = ""
        if cell != (self.row, self.column):
            self.waiting = False
        if cell is not None:
            self.row, self.column = cell
            self._choose()

    def _move(self, down: int, across: int) -> None:
        self.row = (self.row - TOP_ROW + down) % (len(self.bindings.rows) + 1) + TOP_ROW
        width = DONE + 1 if self.row == TOP_ROW else COLUMNS
        self.column = (min(self.column, width - 1) + across) % width

    def _choose(self) -> None:
        if self.row != TOP_ROW or (self.column == RESTORE and not self.waiting):
            self.waiting = not self.waiting
        elif self.column == DONE:
            self.open = False
        elif self.column == RESTORE:
            self.waiting = False
            self.bindings.restore_defaults()
            self._keep()
        else:
            self.bindings.use_preset(PRESET_NAMES[self.column])
            self._keep()

    @property
    def escape_cancels(self) -> bool:
        """Pause is the one action that can be given Esc."""
        pause = self.bindings.rows[self.row].action == "pause"
        return not (pause and slot_at(self.column)[0] == "keys")

    def _capture(self, kind: Kind, name: str) -> None:
        if kind == slot_at(self.column)[0] and not (name == "Escape" and self.escape_cancels):
            self.waiting = False
            self._put(name)
        elif name in _CANCEL:
            self.waiting = False

    def _put(self, name: str | None) -> None:
        kind, slot = slot_at(self.column)
        names = list(names_of(self.bindings.rows[self.row], kind))
        names[slot : slot + 1] = [name] if name else []
        try:
            losers = self.bindings.rebind(self.row, kind, names)
        except UserError as refusal:
            self.message = str(refusal)
            return
        if losers:
            self.message = "taken from " + " and ".join(row.label for row in losers)
        self._keep()

    def _keep(self) -> None:
        try:
            self._save()
        except UserError as error:
            self.message = f"not saved: {error}"
