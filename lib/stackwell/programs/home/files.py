"""The three save slots, each with a miniature of its well."""

from stackwell.engine.cells import GARBAGE, KIND
from stackwell.gfx.theme import DIM, PIECES, WELL
from stackwell.menus.menu import Item, Menu, MenuScreen, rows_in_patch
from stackwell.menus.new_game import program_of
from stackwell.menus.wording import clock
from stackwell.portable import const
from stackwell.store.store import GAME_FILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.formats.summary import Summary
    from stackwell.kernel.screen import Ui
    from stackwell.profile.profile import Parts
    from stackwell.store.store import Store

USES = ("store", "recording")

_SLOTS = const(3)
_WIDEST = const(13)


class _SlotMenu(Menu):
    summaries: "list[Summary | None]"

    def paint_item(self, index: int, y: int) -> None:
        pen, theme = self._display.pen, self._display.theme
        chosen = index == self.cursor
        width = pen.canvas.width - 2 * self._margin
        pen.card(
            self._margin, y + 1, width, self.row_height - 2, theme.accent if chosen else theme.panel
        )
        first = theme.background if chosen else theme.text
        second = theme.background if chosen else theme.dim
        size = 2 if pen.tall else 1
        x, middle = self._margin + _WIDEST * size + 16, y + self.row_height // 2
        item = self.items[index]
        summary = self.summaries[index]
        rise = pen.body[0] + size if summary else pen.body[0] // 2
        pen.write(item.label.encode(), x, middle - rise, first, pen.body)
        if summary:
            pen.write(item.value.encode(), x, middle + 2 * size, second, pen.note)
            x = self._margin + 8 + (_WIDEST - summary.width) * size // 2
            self._paint_miniature(summary, x, middle + summary.height * size // 2, size)

    def _paint_miniature(self, summary: "Summary", x: int, floor: int, size: int) -> None:
        canvas, colours, width = self._display.canvas, self._display.theme.colours, summary.width
        height = summary.height * size
        canvas.fill(x - 1, floor - height - 1, width * size + 2, height + 2, colours[WELL])
        for row in rows_in_patch(canvas, floor - height, size, summary.height):
            start, y = (summary.height - 1 - row) * width, floor - height + row * size
            for column, cell in enumerate(summary.cells[start : start + width]):
                if cell:
                    kind = cell & KIND
                    colour = colours[DIM if kind >= GARBAGE else PIECES + (kind - 1) % 7]
                    canvas.fill(x + column * size, y, size, size, colour)


class Files(MenuScreen):
    """What it saves is the file of the `paused` game, or from the title the interrupted one."""

    def __init__(
        self, ui: "Ui", store: "Store", recording: bytearray, paused: "Parts" = ()
    ) -> None:
        self._store = store
        self._buffer = recording  # free, unless a game is paused
        self._paused = paused
        self._summaries: list[Summary | None] = [None] * _SLOTS
        super().__init__(ui, "FILES", [Item("", self._choose) for _ in range(_SLOTS)])

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        top = self.heading_height
        height = self.hint_top - top
        menu = _SlotMenu(self.ui.display, items, top, height, self.margin, height // _SLOTS)
        menu.summaries = self._summaries
        return menu

    def enter(self) -> None:
        super().enter()
        self._summaries[:] = self._store.slot_summaries()
        for index, item in enumerate(self.menu.items):
            summary = self._summaries[index]
            item.label, item.value = "%d  EMPTY" % (index + 1), ""
            item.hint = "SAVE THE GAME HERE" if self._can_save() else "PAUSE A GAME TO SAVE IT"
            if summary:
                item.label = "%d  %s" % (index + 1, summary.mode.upper())
                item.value = "SCORE %d" % summary.score
                item.hint = "%d LINES IN %s" % (summary.lines, clock(summary.ticks))
            elif self._store.has_game(index + 1):  # a fault kept it from being read
                item.label, item.hint = "%d  SAVED GAME" % (index + 1), ""

    def _can_save(self) -> bool:
        return bool(self._paused) or self._store.has_game(0)

    def _choose(self) -> None:
        slot = self.menu.cursor + 1
        if self._store.has_game(slot):
            items = [Item("LOAD", self._ask_to_load, "A LOADED GAME SETS NO RECORD")]
            if self._can_save():
                items.append(Item("SAVE OVER", lambda: self._ask("OVERWRITE?", self._save)))
            items.append(Item("DELETE", lambda: self._ask("DELETE?", self._delete)))
            self.ui.navigation.open("home.choices.Choices", "SLOT %d" % slot, items)
        elif self._can_save():
            self._save()
            self.enter()
            self.ui.display.invalidate(0, self.ui.display.canvas.height)

    def _ask(self, question: str, action: "Callable[[], None]") -> None:
        def agree() -> None:
            action()
            self.ui.navigation.back(2)

        self.ui.navigation.open(
            "menus.confirm.Confirm", question, question[:-1], agree, "THE SAVED GAME IS LOST"
        )

    def _ask_to_load(self) -> None:
        if self._can_save():
            self.ui.navigation.open("menus.confirm.Confirm", "LOAD?", "LOAD", self._load)
        else:
            self._load()

    def _load(self) -> None:
        slot, summary = self.menu.cursor + 1, self._summaries[self.menu.cursor]
        if summary:
            self.ui.navigation.start(program_of(summary.mode), ("play.start.resume", slot))
        else:
            self.ui.navigation.back(len(self.ui.navigation.stack) - 1)

    def _save(self) -> None:
        slot = self.menu.cursor + 1
        if self._paused:
            self._store.files.write(GAME_FILES[slot][0], *self._paused)
        else:
            self._store.copy_game(0, slot, self._buffer)

    def _delete(self) -> None:
        self._store.delete_game(self.menu.cursor + 1)
