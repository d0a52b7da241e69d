"""Asks on the terminal, again and again until the answer makes sense."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from stackwell_host.boards.values import LAST_PIN
from stackwell_host.errors import UserError

T = TypeVar("T")


def ask(question: str, read: Callable[[str], T]) -> T:
    """`read` raises `UserError` at an answer that will not do."""
    while True:
        try:
            answer = input(f"{question} ").strip()
        except EOFError:
            raise UserError("the answers ended, so no file was written; run it again") from None
        try:
            return read(answer)
        except UserError as error:
            print(f"  {error}")


def choose(question: str, choices: Sequence[str]) -> str:
    """One of the choices, which may be cut short."""

    def read(answer: str) -> str:
        found = [choice for choice in choices if choice.startswith(answer.lower())]
        if len(found) != 1:
            raise UserError(f"answer {', '.join(choices[:-1])} or {choices[-1]}")
        return found[0]

    return ask(f"{question} [{'/'.join(choices)}]", read)


def confirm(question: str) -> bool:
    return choose(question, ("yes", "no")) == "yes"


class Pins:
    """Asks for pins, and gives each only one use."""

    def __init__(self) -> None:
        self._uses: dict[int, str] = {}

    def one(self, use: str, hint: str, legal: Collection[int] = ()) -> int:
        return self.several(use, f"{use} ({hint}):", (1,), legal)[0]

    def optional(self, use: str, hint: str) -> int | None:
        pins = self.several(use, f"{use} ({hint}; Enter for none):", (0, 1))
        return pins[0] if pins else None

    def several(
        self, use: str, question: str, counts: Sequence[int], legal: Collection[int] = ()
    ) -> list[int]:
        """An earlier answer for the same use is forgotten."""
        self._uses = {pin: other for pin, other in self._uses.items() if other != use}

        def read(answer: str) -> list[int]:
            pins = _numbers(answer)
            if len(pins) not in counts:
                wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 2 else f"{counts[-1]}"
                raise UserError(f"give {wanted} GPIO number{'s' * (counts[-1] > 1)}")
            for pin in pins:
                if pin in self._uses:
                    raise UserError(f"GP{pin} is {self._uses[pin]} already")
                if legal and pin not in legal:
                    choices = ", ".join(f"GP{choice}" for choice in legal)
                    raise UserError(f"the chip cannot use GP{pin} for this; wire it to {choices}")
            return pins

        pins = ask(question, read)
        self._uses |= dict.fromkeys(pins, use)
        return pins


def _numbers(answer: str) -> list[int]:
    """Reads such as "GP2-5, 15"."""
    pins: list[int] = []
    for word in re.sub(r"(?i)gp(io)? ?|^none$", "", answer).replace(",", " ").split():
        span = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", word)
        if not span or not int(span[1]) <= int(span[2] or span[1]) <= LAST_PIN:
            raise UserError(
                f"{word!r} is not a GPIO number from 0 to {LAST_PIN};"
                " give the number after GP, not the place on the header"
            )
        pins += range(int(span[1]), int(span[2] or span[1]) + 1)
    return list(dict.fromkeys(pins))
