"""The commands that run the firmware: closing saves, and a crash is an error."""

import signal

import pygame
import pytest
from pygame.event import Event

from stackwell_host import user_data
from stackwell_host.cli import INTERRUPTED, main
from stackwell_host.sim.desktop.session import Session
from tests.replay.player import Player
from tests.sim.key_events import down

ENDINGS = {
    "window": lambda: pygame.event.post(Event(pygame.QUIT)),
    "ctrl-q": lambda: pygame.event.post(down("KeyQ", pygame.KMOD_LCTRL)),
    "ctrl-c": lambda: signal.raise_signal(signal.SIGINT),
}


@pytest.fixture(autouse=True)
def _unseen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.mark.parametrize("ending", ENDINGS)
def test_closing_saves_the_game_in_play(ending, tmp_path, monkeypatch, switch_on):
    begin = Session.__init__

    def begin_in_play(session, device, **options):
        device.tap("a", 40, 2000)
        device.tap("up")
        device.press("down")
        begin(session, device, **options)
        wait = pygame.event.wait
        monkeypatch.setattr(pygame.event, "wait", lambda ms: (ENDINGS[ending](), wait(ms))[1])

    monkeypatch.setattr(Session, "__init__", begin_in_play)
    monkeypatch.setattr(user_data.platformdirs, "user_data_path", lambda *_, **__: tmp_path)
    assert main(["play", "--mute"]) == (INTERRUPTED if ending == "ctrl-c" else 0)
    game = switch_on().go_on()
    assert game.score.pieces == 1 and not game.soft_dropping


def the_one_line(capsys):
    printed = capsys.readouterr()
    [line] = [line for line in printed.err.splitlines() if not line.startswith("Rendering")]
    assert not printed.out
    assert "crashed with ZeroDivisionError" in line and "conftest.py, line" in line
    return line


@pytest.mark.parametrize("method", ["load", "tick"])
def test_a_crash_in_headless_play_is_one_line(poison, method, capsys, tmp_path):
    poison("stackwell.kernel.shell", "Shell", method)
    options = "--data", str(tmp_path), "--screenshot", str(tmp_path / "crash.png")
    assert main(["play", "--headless", *options]) == 1
    assert the_one_line(capsys).endswith(str(tmp_path / "stackwell-data" / "crash.txt"))
    assert (tmp_path / "crash.png").exists()


@pytest.mark.parametrize("method", ["__init__", "step"])
def test_a_crash_under_a_gif_is_one_line_and_no_file(poison, method, capsys, tmp_path):
    replay = tmp_path / "a.replay"
    replay.write_bytes(Player("sprint").play(2).pack())
    poison("stackwell.replay.playback", "Playback", method)
    assert main(["replay", str(replay), "--gif", str(tmp_path / "a.gif")]) == 1
    the_one_line(capsys)
    assert list(tmp_path.iterdir()) == [replay]
