"""What a maker types and presses for `stackwell boards new`."""

from collections.abc import Mapping
from pathlib import Path

from stackwell_host.boards import Board, load_board
from stackwell_host.boards.values import BUTTON_NAMES
from tests.support.emulator import Handheld


def wiring_answers(board: Board) -> dict[str, str]:
    """By the start of each question that needs no looking."""

    def pins(*numbers: int | None) -> str:
        return " ".join(f"GP{number}" for number in numbers if number is not None)

    return {
        "Controller": board.controller.upper(),
        "Size": f"{board.width}x{board.height}",
        **{name.upper(): pins(getattr(board, name)) for name in ("sck", "mosi", "dc", "cs")},
        **{name.upper(): pins(getattr(board, name)) for name in ("reset", "backlight", "buzzer")},
        "Chip selects": pins(*board.hold_high),
        "The two outputs": pins(*sorted(board.stick or ())),
        "The pins that have": pins(*sorted(board.buttons.values())),
        "What does a button": "3V3" if board.buttons_active_high else "ground",
        "Their names": " ".join(name for name in BUTTON_NAMES if name in board.buttons),
    }


class Obedient(Handheld):
    """Presses each button that the command's output asks for."""

    def __init__(self, board: Board, files: Mapping[str, bytes], output: Path) -> None:
        super().__init__(board, files)
        self.output, self.asked = output, 0

    def run(self, ms: float) -> None:
        super().run(ms)
        if self.serial.endswith(b"]\r\n"):
            asked = [line for line in self.output.read_text().splitlines() if "Press " in line]
            for line in asked[self.asked :]:
                self.asked += 1
                name = line.rstrip(".").split()[-1].lower()
                self.press(name, after=50)
                self.release(name, after=200)


def answers_for_a_sprig() -> str:
    """All that its maker types."""
    wiring = wiring_answers(load_board("sprig"))
    asked = ("Controller", "Size", "SCK", "MOSI", "DC", "CS", "RESET", "BACKLIGHT", "Chip selects")
    answers = [wiring[start] for start in asked]
    answers += ["yes", "up", "right", "black", "red", "yes", "yes"]  # as its glass is mounted
    answers += ["", wiring["The pins that have"], "ground", "", ""]
    return "\n".join(answers) + "\n"
