"""Walks the menus of a running rig by their labels, as the heap's tours do."""

from typing import Any

from stackwell_host.build.game import as_built, built_names
from tests.soak.handhelds import Look
from tests.soak.tour import Tour
from tests.support.emulator import Handheld
from tests.support.objects import Objects


def shell_of(chip: Handheld) -> Any:
    """The game's `Shell`, to read without disturbing the chip."""

    def address(copy: Handheld) -> int:
        copy.interrupt()
        return int(copy.repl(as_built("from stackwell_fw.app import shell\nprint(id(shell))")))

    return Objects(chip.mcu, built_names()).value(chip.branch(address))


class Player:
    def __init__(self, chip: Handheld) -> None:
        self._chip, self._shell = chip, shell_of(chip)
        self.tour: Any = Tour(self)
        self.choose, self.point_at = self.tour.choose, self.tour.point_at

    def step(self, button: str, pressed: bool, ms: float) -> Any:
        chip = self._chip
        (chip.press if pressed else chip.release)(button)
        chip.run(ms)
        chip.run_until(lambda: chip.mcu.core.waiting, step=1.1)  # only then is every object whole
        switching = built_names()["_Switching"]
        return Look.of(self._shell, lambda it: it.type_name.replace(switching, "_Switching"))
