"""What the game asks of the computer that simulates it. See stackwell_host/sim/frontend.py."""

from typing import Protocol

from stackwell.controls.keymap import Keymap

class Frontend(Protocol):
    can_type: bool

    def name(self, keymap: Keymap, word: str, gesture: int) -> str: ...
    def describe(self, keymap: Keymap, gesture: int) -> str: ...
    def edit_keys(self) -> bool: ...
