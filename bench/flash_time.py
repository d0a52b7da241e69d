"""The emulator's flash is instant, so erases and pages are charged at a W25Q16's typical times."""

from collections import Counter
from typing import Any

from rp2040py.peripherals.ssi import CMD_PAGE_PROGRAM, CMD_SECTOR_ERASE

ERASE_MS, PAGE_MS = 45.0, 0.4


class FlashTime:
    """Counts from when it is made."""

    def __init__(self, mcu: Any) -> None:
        self._commands: Counter[int] = Counter()
        flash, apply = mcu.ssi, mcu.ssi._apply_command

        def count() -> None:
            self._commands.update(flash._tx_buffer[:1])
            apply()

        flash._apply_command = count

    @property
    def erases(self) -> int:
        return self._commands[CMD_SECTOR_ERASE]

    @property
    def pages(self) -> int:
        return self._commands[CMD_PAGE_PROGRAM]

    @property
    def ms(self) -> float:
        return self.erases * ERASE_MS + self.pages * PAGE_MS
