"""Every screen opens within the chip's 8 KB of C stack, and a whole game leaves a true replay.

Imports within imports are what exhausts the stack. So the presses come at once after power-on,
before the title has loaded anything ahead of time.
"""

from pathlib import Path

import pytest

from stackwell.formats import replay_file
from stackwell_host.build import layout
from stackwell_host.replays.files import difference, rerun
from tests.device.handheld import Handheld as Simulated
from tests.emulated.chip import COUNTDOWN_MS, QUICK, Chip

pytestmark = pytest.mark.emulator

REPLAY = Path(__file__).parents[1] / "replay/samples/squares.replay"
MODES, OPTIONS, RECORDS = "down a", "down down down a", "down down down down a"
LEARN = "down down a"
REPLAYS, FILES, HELP = "up up up up a", "up up up a", "up up a"
PRACTICE = f"{MODES} up a"
NEW_GAME = "a a down a"  # a mode's options, its START, and the question about the old game
# From a title with an interrupted game: the buttons, and the screen that they lead to.
WAYS = {
    "setup": (f"{MODES} a", "Setup"),
    "squares": (f"{MODES} down down {NEW_GAME}", "Play"),
    "freeze": (f"{MODES} down down down {NEW_GAME}", "Play"),
    "classic": (f"{MODES} {'down ' * 6} {NEW_GAME}", "Play"),
    "master": (f"{MODES} {'down ' * 7} {NEW_GAME}", "Play"),
    "combo": (f"{MODES} {'down ' * 8} {NEW_GAME}", "Play"),
    "survival": (f"{MODES} {'down ' * 9} {NEW_GAME}", "Play"),
    "buttons": (f"{OPTIONS} up a", "Buttons"),
    "records": (RECORDS, "Records"),
    "replay": (f"{REPLAYS} a", "Watch"),
    "slot": (f"{FILES} a a", "Choices"),
    "lesson": (f"{LEARN} a, y", "LessonPause"),
    "puzzle": (f"{LEARN} up up a a", "LessonPlay"),
    "finesse drill": (f"{LEARN} up a a", "FinesseDrill"),
    "help": (HELP, "Help"),
    "practice with hints": (f"{PRACTICE} up a down a, y", "PracticePause"),
    "theme over a paused game": ("a, y down down a a", "Options"),
}


@pytest.fixture(scope="module")
def used():
    """At the title's first moment, with an interrupted game and a replay in its flash."""
    with Simulated(QUICK) as simulated:
        simulated.play()
        simulated.pause()
        saved = (simulated.data_dir / layout.DATA_FOLDER / "game0.sav").read_bytes()
    return Chip(QUICK, data={"game0.sav": saved, "last.replay": REPLAY.read_bytes()}).boot()


def follow(chip, buttons):
    """Say where the buttons lead. A comma waits for a screen: a game is deaf while it loads."""
    for burst in buttons.split(","):
        chip.click(*burst.split())
        chip.await_screen()
    chip.run(150)  # for what it does once it is shown
    return chip.screen


@pytest.mark.parametrize(("buttons", "screen"), WAYS.values(), ids=WAYS)
def test_a_screen_opens_at_once_after_power_on(used, buttons, screen):
    assert used.branch(lambda chip: follow(chip, buttons)) == screen


@pytest.mark.long
def test_the_demo_opens(used):
    def leave_alone(chip):
        chip.run(19_500)
        chip.await_screen()
        chip.run(200)
        return chip.screen

    assert used.branch(leave_alone) == "Demo"


@pytest.mark.long
def test_a_first_game_leaves_a_replay_that_ends_the_same_on_cpython():
    chip = Chip(QUICK).boot()
    assert follow(chip, "a") == "Play"
    chip.run(COUNTDOWN_MS)
    chip.click("x", "a", "left", "down")
    chip.tap("right", 250, 10)
    chip.click("b")
    for _ in range(16):
        chip.tap("up", 6, 24)
    chip.run_until(lambda: chip.data("last.replay"), step=100)

    replay = replay_file.unpack(chip.data("last.replay"))
    game = rerun(replay)
    assert replay.pieces > 6 and game.held and not replay.cut
    assert difference(replay, game) is None

    chip.run(2500)  # a look cannot be taken while the results load
    chip.run_until(lambda: chip.screen == "Results", step=500)
    chip.run(200)
    assert follow(chip, "down a") == "Initials"
