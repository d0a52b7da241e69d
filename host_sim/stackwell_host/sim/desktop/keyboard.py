"""What the keyboard layout in use prints on each key."""

import pygame

from stackwell_host.sim.key_codes import CODES, KEYS

_SCANCODES = 512
_CHARACTERS = range(0x21, 0x2200)  # every alphabet that is typed with one key to a letter


class Keyboard:
    def __init__(self) -> None:
        self.read_layout()

    def read_layout(self) -> None:
        # pygame cannot be asked what a position types. But a ScancodeWrapper is indexed by what a
        # key types, so one that holds its own indices answers the opposite question.
        scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
        found = ((CODES.get(scancode_of[number]), chr(number)) for number in _CHARACTERS)
        self.typed = {code: character for code, character in found if code}
        # Ctrl+Q goes by the letter, as in other programs, and by position where there is no Q.
        self.quit_key = CODES.get(scancode_of[pygame.K_q], "KeyQ")

    def label(self, code: str) -> str:
        name = KEYS[code].name
        character = self.typed.get(code, name)
        if len(name) > 1 or not character.isprintable():
            return name
        # Not every capital stands for one letter alone: ß would be SS, and ς a second Σ.
        return character.upper() if character.upper().lower() == character else character
