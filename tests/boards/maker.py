"""A maker at a bench of simulated parts, who answers `stackwell boards new` by looking."""

import io
import json

import numpy as np

from stackwell_host.install.session import MESSAGE
from stackwell_host.new_board.cards import BLACK, BLUE, GREEN, RED, WHITE
from stackwell_host.sim.device import Device
from stackwell_host.sim.gpio import INPUT, UNUSED
from stackwell_host.sim.panel import PanelError
from tests.support.board_answers import wiring_answers

_STEP_MS = 50


class Maker:
    """Stands in for the session with `board`, and for `input`. `said()` is the latest output."""

    def __init__(self, board, said):
        self.board, self._said = board, said
        self.answers = wiring_answers(board)
        self.slips = {}  # by the start of a question: wrong answers, given before the right one
        self.questions, self.driven = [], set()
        self.seen, self._lit, self._beeped = None, False, False

    def run(self, steps, on_message, silence):
        console, read = io.StringIO(), 0
        device = Device(self.board, main="\n".join(steps), console=console)
        try:
            while device.running:
                device.run(_STEP_MS)
                for line in console.getvalue().splitlines()[read:]:
                    read += 1
                    on_message(json.loads(line.removeprefix(MESSAGE)))
                    self._obey(device)
            self.seen, self._lit = device.panel.pixels(), device.panel.brightness > 0
        except PanelError as error:
            if "SPI mode" not in str(error) and "unreliable" not in str(error):
                raise
            self.seen = np.zeros_like(device.panel.pixels())
        self._beeped = any(tone.hz for tone in device.pwm_trace)
        for pad in device._chip.gpio.pads:
            if pad.function not in (UNUSED, INPUT) and "MISO" not in pad.function:
                self.driven.add(pad.number)
            self.driven |= {pad.number} if pad.pulled_up else set()
        device.cut_power()

    def _obey(self, device):
        words = self._said().splitlines()[-1].rstrip(".").lower().split()
        if words[0] in ("press", "push"):
            name = words[1 if words[0] == "press" else 3]
            device.press(name, device.us + 200_000)
            device.release(name, device.us + 400_000)

    def answer(self, question):
        question = question.strip()
        self.questions.append(question)
        assert len(self.questions) < 60
        for start, slips in self.slips.items():
            if question.startswith(start) and slips:
                return slips.pop(0)
        for start, answer in self.answers.items():
            if question.startswith(start):
                return answer
        seen = self._look(question)
        return seen if isinstance(seen, str) else "y" if seen else "n"

    def _look(self, question):
        seen = self.seen
        height, width = seen.shape
        looks = {
            "backlight on": lambda: self._lit,
            "arrow point": lambda: arrow_in(seen),
            "background": lambda: {BLACK: "black", WHITE: "white"}[seen[height // 8 + 20, 30]],
            "square": lambda: {True: "red", False: "blue"}[
                bool((seen[40:-40, 40:-40] == RED).sum() > 200)
            ],
            "white frame": lambda: has_frame(seen),
            "left edge": lambda: all(seen[height // 3 : height // 2, 0] == GREEN),
            "top edge": lambda: all(seen[0, width // 3 : width // 2] == GREEN),
            "the bars": lambda: bars_in(seen) == [RED, GREEN, BLUE],
            "beep": lambda: self._beeped,
        }
        [look] = [look for words, look in looks.items() if words in question]
        return look()


def arrow_in(seen):
    """Its head is broader than its tail, whatever the colours. The margins may hold noise."""
    height, width = seen.shape
    inner = seen[4 : height - 4, 4 : width - 4]
    ink = min((BLACK, WHITE), key=lambda colour: (inner == colour).sum())
    solid = inner == ink
    solid = solid[1:, 1:] & solid[:-1, 1:] & solid[1:, :-1] & solid[:-1, :-1]
    rows, columns = np.nonzero(solid)
    if not len(rows):
        return "none"
    along_x = np.ptp(columns) > np.ptp(rows)
    along = columns if along_x else rows
    forwards = along.mean() > (along.min() + along.max()) / 2
    return ("left", "right", "up", "down")[2 * (not along_x) + forwards]


def has_frame(seen):
    edges = (seen[0], seen[-1], seen[:, 0], seen[:, -1])
    return all((edge == WHITE).all() for edge in edges) and seen[1, 1] == BLACK


def bars_in(seen):
    row = seen[seen.shape[0] // 2]
    return [row[len(row) * place // 10] for place in (3, 5, 7)]
