"""Short messages, shown one after the other at the foot of the next menu."""

from stackwell.portable import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_LONGEST = const(28)
_TICKS = const(180)


class Notices:
    """`show(text)` puts a notice on the screen, or with "" takes it away."""

    def __init__(self, show: "Callable[[str], None]") -> None:
        self._show = show
        self.waiting: list[str] = []
        self._ticks_left = 0

    def tell(self, notice: str) -> None:
        notice = notice[:_LONGEST]
        if notice not in self.waiting:
            self.waiting.append(notice)

    def hide(self) -> None:
        self._ticks_left = 0
        self._show("")

    def tick(self) -> None:
        if self._ticks_left == 1:
            self.hide()
        elif self._ticks_left:
            self._ticks_left -= 1
        elif self.waiting:
            self._ticks_left = _TICKS
            self._show(self.waiting.pop(0))
