"""The figures, their targets, and whether they are met."""

from collections.abc import Mapping
from typing import NamedTuple

from bench.rig import MODE_NAMES, Figures

FRAME = 16.6
SHIFT, SHIFT_OVER_A_PICTURE = 2.4, 4.5
TOLERANCE = 0.1  # how much worse than an earlier run a figure may be


class Row(NamedTuple):
    key: str
    label: str
    target: float | None = None  # in the default theme
    in_any_theme: float | None = None
    more_is_better: bool = False

    def limit(self, column: str) -> float | None:
        if column == "baseline":
            return None
        return self.target if column == "default" and self.target else self.in_any_theme

    def is_worse(self, value: float, than: float) -> bool:
        return value < than if self.more_is_better else value > than


ROWS = (
    Row("shift", "Shift, median, ms", SHIFT, SHIFT_OVER_A_PICTURE),
    Row("versus shift", "The same in Versus, ms", SHIFT, SHIFT_OVER_A_PICTURE),
    Row("link shift", "The same over the link, ms", SHIFT, SHIFT_OVER_A_PICTURE),
    Row("practice shift", "The same in Practice, ms", SHIFT, SHIFT_OVER_A_PICTURE),
    Row("worst", "Shift or rotation, worst, ms", None, FRAME),
    Row("versus worst", "The same in Versus, ms", None, FRAME),
    Row("drop", "Hard drop or hold, worst, ms", None, FRAME),
    Row("versus drop", "The same in Versus, ms", None, FRAME),
    Row("taps", "6 ms taps seen, %", None, 100, more_is_better=True),
    Row("bag", "Awake: drops and holds of a bag, ms", 14, FRAME),
    *(Row(f"mode {mode}", f"Awake: the same in {mode}, ms", None, FRAME) for mode in MODE_NAMES),
    Row("quad", "Awake: quad on a full well, ms", None, FRAME),
    Row("20g", "Awake: 20G, ms", None, FRAME),
    Row("square", "Awake: square forming, ms", None, FRAME),
    Row("garbage", "Awake: garbage rising, ms", None, FRAME),
    Row("level", "Awake: new level and stage, ms", None, FRAME),
    Row("master 20g", "Awake: a quad at 20G in Master, ms", None, FRAME),
    Row("sixteen", "Awake: a 16-row clear in Freeze, ms", None, FRAME),
    Row("refill", "Awake: a clear in Combo, ms", None, FRAME),
    Row("rising", "Awake: a row rising in Survival, ms", None, FRAME),
    Row("versus quad", "Awake: a quad against the top rung, ms", None, FRAME),
    Row("versus garbage", "Awake: ten rows from the top rung, ms", None, FRAME),
    Row("late tick", "Latest tick amid quick presses, ms", None, 2),
    Row("link wires", "Awake: drops while a well arrives by wire, ms", None, FRAME),
    Row("link usb", "Awake: the same by USB, ms", None, FRAME),
    Row("random play", "Awake: random play in four modes, ms", None, FRAME),
    Row("versus pace", "Top rung: pieces a second", None, 2.5, more_is_better=True),
    Row("versus allocated", "Allocated against the top rung, bytes", None, 0),
    Row("idle", "Tick with no input, median, ms", None, 1.5),
    Row("allocated", "Allocated in play, bytes", None, 0),
    Row("allocated in modes", "The same in those three, bytes", None, 0),
    Row("power on", "Power-on to the title, ms", 400),
    Row("power on, used", "The same with records and a game, ms", 500, 750),
    Row("menu", "Title to a menu, median, ms", 100, 150),
    Row("menu worst", "Title to a menu, worst, ms", 200, 250),
    Row("back", "A menu to the title, worst, ms", 130, 200),
    Row("pause", "Play to pause, ms", 150, 400),
    Row("resume", "Pause to play, ms", 200, 1000),
    Row("start", "Title to a stored game, ms", 450, 1200),
    Row("new game", "MODES to a new game, ms", 1750, 2500),
    Row("new match", "MODES to a new match, ms", 2250, 3000),
    Row("practice", "MODES to Practice, ms", 1750, 2500),
    Row("lesson", "LEARN to a lesson, ms", 1750, 2500),
    Row("replay", "REPLAYS to a match's replay, ms", 2250, 3000),
    Row("after a tour", "Those and a shift after a tour, % slower", None, 10),
    Row("until a restart", "The same against a restart, % slower", None, 10),
    Row("save", "Stall of a save at the tenth line, ms", None, 400),
    Row("step back", "Step back in a match, s for each minute", None, 15),
    Row("bot pace", "Built-in player: pieces a second", None, 2, more_is_better=True),
    Row("bot frame", "Built-in player: longest awake, ms", None, FRAME),
    Row("bot wins", "Built-in player: Marathons of 100", None, 95, more_is_better=True),
)


def faults(row: Row, limit: float | None, value: float, earlier: float | None) -> list[str]:
    found = []
    if limit is not None and row.is_worse(value, limit):
        found.append("MISS")
    allowed = 1 - TOLERANCE if row.more_is_better else 1 + TOLERANCE
    if earlier is not None and row.is_worse(value, earlier * allowed):
        found.append(f"WORSE than {_text(earlier)}")
    return found


def report(results: Mapping[str, Figures], earlier: Mapping[str, Figures]) -> int:
    """Prints the table, and returns how many figures missed a target or got worse."""
    print(f"{'Emulated RP2040 at 125 MHz':40}{'target':>10}", *(f"{name:>12}" for name in results))
    failures = 0
    for row in ROWS:
        cells = []
        for column, figures in results.items():
            value = figures.get(row.key)
            was = earlier.get(column, {}).get(row.key)
            found = [] if value is None else faults(row, row.limit(column), value, was)
            failures += bool(found)
            cells.append(" ".join(["-" if value is None else _text(value), *found]))
        if set(cells) != {"-"}:
            targets = "; ".join(f"{t:g}" for t in (row.target, row.in_any_theme) if t is not None)
            print(f"{row.label:40}{targets:>10}", *(f"{cell:>12}" for cell in cells))
    return failures


def _text(value: float) -> str:
    digits = 0 if value >= 100 or value == int(value) else 2 if value < 10 else 1
    return f"{value:.{digits}f}"
