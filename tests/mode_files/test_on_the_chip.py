"""Added modes as they are built, on the emulated chip with the floor's heap."""

import pytest

from stackwell_host.mode_files import ADDED
from stackwell_host.mode_files.adding import MOST_DECLARED, MOST_FILES, added
from tests.mode_files.kit import EXAMPLES, ROOT, changed, line_of, write
from tests.soak.budgets import FLOOR, RICHEST_THEME, player_files, with_a_heap_of
from tests.soak.handhelds import OnEmulator
from tests.soak.tour import Tour

pytestmark = [pytest.mark.emulator, pytest.mark.long]

MASTER = (ROOT / "lib/stackwell/modes/master.py").read_text().replace('"master",', '"large",', 1)
# It names a method that the game calls on one of MicroPython's objects.
NAMING = changed("    def on_lock", "    def register(self):\n        pass\n\n    def on_lock")


def declaring(name, option_count, table_count):
    options = [
        f'Option(0, "o{n}", 0, range(50), "{name} {n}", "WHAT {name} OPTION {n} DOES"),'
        for n in range(option_count)
    ]
    tables = [f'Table(0, "T{n}", variant=("o0", {n})),' for n in range(table_count)]
    return (
        "from stackwell.engine.rules import Rules\n"
        "from stackwell.modes.declarations import Mode, Option, Table\n"
        "from stackwell.modes.figures import level_cards as cards, spins_and_combos as results\n"
        f'MODE = Mode(0, "{name}", "", ({"".join(options)}), ({"".join(tables)}))\n'
        "def rules(*options):\n    return Rules()\n"
    )


def test_the_most_that_may_be_added_plays_in_the_richest_theme(tmp_path, report):
    paths = [write(tmp_path, NAMING), write(tmp_path, MASTER, "large.py"), *EXAMPLES.glob("*.py")]
    for n, counts in enumerate([(10, 3), (1, 1), (1, 1)]):
        paths.append(write(tmp_path, declaring(f"many{n}", *counts), f"many{n}.py"))
    files = player_files(RICHEST_THEME) | with_a_heap_of(FLOOR)
    with added(paths):
        modes = [file.mode for file in ADDED.values()]
        assert len(modes) == MOST_FILES
        assert sum(len(mode.options + mode.tables) for mode in modes) == MOST_DECLARED
        handheld = OnEmulator(files)
        tour = Tour(handheld)
        for name in ("LARGE", "INVISIBLE", "TIDE", "MANY0"):
            assert tour.start(name)
            tour.through_a_game(thoroughly=False)
            tour.watch_the_last_game()
        tour.start("VERSUS")
        tour.play()
        tour.pause()
    report(
        f"Margins with added modes: {handheld.least_free}; {handheld.objects.name_count()} names"
    )
    assert not tour.notices


def test_the_crash_log_has_the_modes_file_and_line(tmp_path):
    hook = "    def on_tick(self):\n        self.left += 0\n        str().casefold()\n\n"
    text = changed("    def on_lock", hook + "    def on_lock")  # only CPython has that method
    with added([write(tmp_path, text)]):
        tour = Tour(handheld := OnEmulator({}))
        tour.start("TIDE")
    handheld.chip.may_crash = True
    handheld.chip.run(2500)
    assert f'"tide.py", line {line_of(text, "casefold")}'.encode() in handheld.chip.data(
        "crash.txt"
    )
