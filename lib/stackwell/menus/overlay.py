"""A menu over a dimmed, blurred picture of a game."""

from stackwell.kernel import memory
from stackwell.menus.menu import Menu, MenuScreen
from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.screen import Ui
    from stackwell.kernel.store import Store
    from stackwell.menus.menu import Item
    from stackwell.play.game_screen import GameScreen

# Pixels from the top of the heading to the menu, and the least above the heading.
_HEADING = const(25)
_TALL_HEADING = const(34)
_MARGIN = const(5)


class Overlay(MenuScreen):
    def __init__(
        self,
        ui: "Ui",
        store: "Store",
        beneath: "GameScreen",
        heading: str,
        items: "Sequence[Item]",
    ) -> None:
        super().__init__(ui, heading, items)
        self.store = store
        self._beneath = beneath
        if not self._take_picture(False) and not beneath.must_rebuild():
            raise MemoryError  # Navigation then frees the game's view, and opens this again

    def apply_theme(self) -> None:
        is_rich = self.ui.display.theme.is_rich()
        if not self._take_picture(is_rich and memory.has_room(memory.ROOM_FOR_MENUS)):
            self._beneath.free_memory()
            self._take_picture(False)
        self._make_room_for_menus()

    def _take_picture(self, with_new_view: bool) -> bool:
        """Say whether there was memory for it. Without it the menu lies on a plain ground."""
        beneath = self._beneath
        memory.collect_seldom()  # the picture will not last, and `shown` collects
        with memory.Job() as job:
            if with_new_view:
                beneath.build_view()
                beneath.view.prepare()
            paint = None if beneath.must_rebuild() else beneath.paint
            self.ui.display.take_blur(beneath.sketch, paint)
        return not job.out_of_memory

    def shown(self) -> None:
        if not memory.has_room():
            self._beneath.free_memory()

    def covered(self) -> None:
        self._make_room_for_menus()

    def _make_room_for_menus(self) -> None:
        if not memory.has_room(memory.ROOM_FOR_MENUS):
            self._beneath.free_memory()

    def free_memory(self) -> bool:
        return self.ui.display.give_up_blur()

    def go_back(self) -> None:
        self.store.save_profile()
        super().go_back()

    def lay_out(self, items: "Sequence[Item]") -> Menu:
        pen, canvas = self.ui.display.pen, self.ui.display.canvas
        height = len(items) * pen.row_height
        top = self.heading_height = max(
            _MARGIN + _TALL_HEADING if pen.tall else _MARGIN + _HEADING,
            (canvas.height - height) // 2 + 16,
        )
        margin = canvas.width // 2 - (49 if pen.body is pen.theme.small else 70)
        return Menu(self.ui.display, items, top, canvas.height - top, margin, centred=True)

    def paint_heading(self) -> None:
        pen, theme = self.ui.display.pen, self.ui.display.theme
        y = self.heading_height - (_TALL_HEADING if pen.tall else _HEADING)
        x = pen.canvas.width // 2
        pen.write_heading(self.heading.encode(), x, y, theme.text, pen.canvas.width - 8)
