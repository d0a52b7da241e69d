"""The crash screen, Ctrl-C, and the REPL at power-on."""

import pytest

from stackwell.engine import keys
from stackwell_host.boards import board_names
from tests.lifecycle.pocket import first_quick
from tests.saves.games import sealed

SCREENS = first_quick(
    "waveshare_lcd_1_44 sprig waveshare_lcd_1_3 waveshare_lcd_1_14 display_pack_2"
)


def reads(device, text):
    return any(text in line for line in device.text())


def crash(device, error):
    device.may_crash = True
    device.sabotage(error)
    device.run(600)
    assert reads(device, "GAME CRASHED")


def restart(device):
    device.run(1100)
    device.tap("a", 60, 60)
    device.run(1000)


@pytest.mark.parametrize("board", SCREENS)
def test_the_crash_screen_has_room_for_all_it_says(switch_on, board):
    device = switch_on(board)
    device.start()
    device.lose()
    device.set_options({"das": 9})
    device.choose("RETRY")
    device.pause()
    device.shell.files.suspect = "game0.sav"
    crash(device, RuntimeError("memory allocation failed, allocating 8019 bytes é " + "W" * 5000))
    for words in "Any button restarts.", "allocation", "allocating", "game0.sav", "Log: stackwell":
        assert reads(device, words), words
    pixels = device.panel.pixels()
    assert (pixels[:, -4:] == pixels[0, 0]).all() and (pixels[-1] == pixels[0, 0]).all()
    assert len(device.files()["crash.txt"]) <= 2000


@pytest.mark.parametrize("board", first_quick("picosystem sprig"))
def test_a_crash_is_silent_logged_and_restarts_on_a_button(switch_on, board):
    device = switch_on(board)
    device.start()
    device.do(keys.HARD_DROP)
    device.pause()
    device.choose("RESUME")
    device.run(500)
    assert device.sounds(device.ms - 500, device.ms)
    crash(device, IndexError("no such row"))
    device.tap("a")  # meant for the game
    device.run(2000)
    assert reads(device, "no such row") and not device.sounds(device.ms - 2500, device.ms)
    assert b"IndexError: no such row" in device.files()["crash.txt"]
    assert "no such row" in device.console.getvalue()
    restart(device)
    assert device.go_on().score.pieces == 1


@pytest.mark.long
def test_the_log_holds_only_the_latest_crash(device):
    for word in "first", "second":
        crash(device, ValueError(word * 3))
        restart(device)
    log = device.files()["crash.txt"]
    assert b"secondsecond" in log and b"firstfirst" not in log


def test_a_crash_on_read_only_flash_is_still_shown(switch_on):
    device = switch_on(faults={"read_only": True})
    crash(device, ValueError())
    assert reads(device, "No log was saved.")


@pytest.mark.parametrize(
    ("module", "owner", "function"),
    [
        ("stackwell.formats.summary", "Summary", "__init__"),  # at boot
        ("stackwell.replay.session", "Session", "__init__"),
    ],
)
def test_a_save_that_crashes_its_reader_does_so_once(
    device, switch_on, poison, module, owner, function
):
    files = with_every_file(device)
    poison(module, owner, function, (device.folder / "game0.sav").exists)
    device = crash_on_the_way_to_play(switch_on)
    assert reads(device, "game0.sav")
    files["game0.sav.bad"] = files.pop("game0.sav")
    assert {name: device.files()[name] for name in files} == files
    restart(device)
    device.click("a")
    device.await_play()
    assert len(device.printed_exceptions) == 1


@pytest.mark.parametrize(
    ("module", "owner", "function"),
    [
        ("stackwell.programs.home.title", "Title", "paint"),
        ("stackwell.kernel.display", "Display", "set_theme"),
        ("stackwell.view.view", "View", "tick"),
    ],
)
def test_any_other_crash_sets_nothing_aside(device, switch_on, poison, module, owner, function):
    files = with_every_file(device)
    poison(module, owner, function)
    for _ in range(2):
        found = crash_on_the_way_to_play(switch_on).files()
        assert found.pop("crash.txt") and found == files


def with_every_file(device):
    device.set_options({"das": 9})
    device.start()
    device.lose()
    device.choose("RETRY")
    device.quit()
    return device.files()


def crash_on_the_way_to_play(switch_on):
    device = switch_on(boot=False)
    device.may_crash = True
    device.run(800)
    if not device.printed_exceptions:
        device.tap("a")
        device.run(1000)
    assert reads(device, "GAME CRASHED")
    return device


def test_a_crash_leaves_a_newer_file_alone(device):
    device.start()
    later = sealed(b"SWRC", 99, b"later")
    device.folder.mkdir(exist_ok=True)
    (device.folder / "records.sav").write_bytes(later)
    device.shell.files.suspect = "records.sav"
    crash(device, ValueError())
    assert device.files()["records.sav"] == later


@pytest.mark.parametrize("where", ["play", "crash", "sleep"])
def test_ctrl_c_passes(switch_on, where):
    device = switch_on("sprig")
    if where == "play":
        device.start()
    elif where == "crash":
        crash(device, ValueError())
    else:
        device.choose("EXIT")
    crashes = len(device.printed_exceptions)
    device.interrupt()
    assert not device.running and len(device.printed_exceptions) == crashes
    assert device.active_irqs() == device.active_pwms() == device.active_i2s() == []


# On a Thumby Color the maker's menu has the REPL.
@pytest.mark.parametrize("board", first_quick([b for b in board_names() if b != "thumby_color"]))
def test_a_button_held_at_power_on_gives_the_repl(switch_on, board):
    device = switch_on(board, boot=False)
    device.press("b")
    device.run(1000)
    assert not device.running and device.panel.brightness and not device.active_irqs()
    assert all(reads(device, words) for words in ("REPL ON USB", "start.", "Restart to play."))
    assert not device.files()
