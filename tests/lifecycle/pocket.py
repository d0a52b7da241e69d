"""A handheld that is switched off and on again, and whose flash is watched."""

import io

import pytest

from stackwell.engine.game import FALLING
from stackwell_host.build.layout import DATA_FOLDER
from tests.bot.pins import play_at_pins
from tests.device.handheld import Handheld

QUAD_WELL = "/".join(["XXXXXXXXX."] * 4)
SECOND_MS = 1000


def first_quick(words):
    """Cases for `parametrize`: the first runs in `make test`, and the rest in `make test-long`."""
    first, *rest = words.split() if isinstance(words, str) else words
    return [first, *(pytest.param(case, marks=pytest.mark.long) for case in rest)]


class Pocket(Handheld):
    """Every test that uses it also checks that flash is never written under a falling piece."""

    def __init__(self, data_dir, board="waveshare_lcd_1_3", *, boot=True, faults=None, **more):
        self.console = io.StringIO()
        super().__init__(board, boot=False, data_dir=data_dir, console=self.console, **more)
        self.folder = self.data_dir / DATA_FOLDER
        self.writes_in_play = []
        vars(self.flash_faults).update(faults or {}, on_write=self._note_write)
        if boot:
            self.wait_for(lambda: self.panel.lit and self.panel.brightness)
            self.ready()

    def _note_write(self):
        screen = self.shell and self.shell.screen
        is_played = hasattr(screen, "gestures") and getattr(screen, "running", False)
        if is_played and screen.game.phase == FALLING:
            self.writes_in_play.append(self.ms)

    def files(self):
        paths = self.folder.iterdir() if self.folder.is_dir() else ()
        return {path.name: path.read_bytes() for path in paths}

    def play(self, pieces):
        """Let the built-in player place that many more pieces, and wait for the next."""
        game = play_at_pins(self, self.game.score.pieces + pieces)
        self.wait_for(lambda: game.phase == FALLING)
        return game

    def lose(self):
        """Top out, and wait for the results."""
        game = self.game
        self.top_out()
        self.wait_for(lambda: self.screen.endswith("results"), step_ms=50)
        self.ready()
        return game

    def quit(self):
        self.pause()
        self.choose("QUIT TO TITLE")

    def go_on(self):
        """One press of A on the title. The game is returned as its countdown starts."""
        assert self.screen == "title" and self.line.label.startswith("CONTINUE")
        self.click("a")
        assert self.screen == "play"
        return self.game

    def values(self):
        return {item.label: item.value for item in self.shell.screen.menu.items}

    def leave_alone(self, seconds):
        self.run(seconds * SECOND_MS)
        self.ready()

    def sounds(self, start_ms, end_ms):
        """Whether the buzzer or the amplifier is given a note at any time between those two."""
        tones = [tone for tone in self.pwm_trace if tone.ms <= start_ms][-1:]
        tones += [tone for tone in self.pwm_trace if start_ms < tone.ms < end_ms]
        clips = [clip for clip in self.i2s_trace if start_ms < clip.ms < end_ms]
        return any(tone.duty for tone in tones) or any(any(clip.samples) for clip in clips)

    def sabotage(self, error):
        """Make the present screen raise on its next tick."""

        def tick():
            raise error

        self.shell.screen.tick = tick
