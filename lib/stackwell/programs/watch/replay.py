"""Watching a replay: at five speeds, or a piece at a time."""

from stackwell.controls import pad
from stackwell.engine import events
from stackwell.engine.game import OVER
from stackwell.gfx.looks import FLASH
from stackwell.gfx.number_formats import PLAIN
from stackwell.menus.action_names import name_buttons
from stackwell.modes import load
from stackwell.play.game_screen import GameScreen
from stackwell.portable import const
from stackwell.practice.advice import shortest_keys
from stackwell.programs.watch.seeker import NOWHERE, Seeker
from stackwell.replay.playback import Playback
from stackwell.view.clips import CALL_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.gfx.interfaces import TileMap
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card, Figures, ModeFile
    from stackwell.replay.replay import Replay

# By speed. Each is twice the one before.
_LABELS = [(b"REPLAY",) + speed for speed in ((b"1/4X",), (b"1/2X",), (), (b"2X",), (b"4X",))]
_NORMAL = const(2)
_CUT = (b"REPLAY", b"ENDS", b"EARLY")
_ENDED = (b"REPLAY", b"ENDED")
_SEEKING = (b"SEEKING",)
_FAULT = (b"FAULT",)
_LINGER_TICKS = const(90)
_REPEAT_DELAY = const(24)
_REPEAT_EVERY = const(8)
_SLOW_SEEK_TICKS = const(10)
_NAME_LETTERS = const(4)  # that fit on a label's line, beside a word


class Watch(GameScreen):
    """A pauses. Left and right change the speed, or in a pause step. B leaves, or in a pause opens
    the menu. If it `opens_statistics`, it does so by itself at the end."""

    def __init__(
        self,
        ui: "Ui",
        recording: bytearray,
        replay: "Replay",
        opens_statistics: bool,
    ) -> None:
        self.replay = replay
        self.playback = Playback(replay)
        game = self.playback.game
        used = len(replay.input)  # a long replay stays in flash
        spare = memoryview(recording)[used if used <= len(recording) else 0 :]
        self.seeker = Seeker(self.playback, replay, spare)
        super().__init__(ui, game)
        self._mode_file: ModeFile | None = load(replay.mode)
        self._cards, finesse = self._mode_file.cards(game), self.seeker.finesse
        if finesse.applies:
            self._cards[4:] = [(b"FAULTS", lambda: finesse.faults, PLAIN)]
        if not self.seeker.can_go_back:  # a match needs the room, and runs none of that code
            self._mode_file = None
        self.finished = False  # and has stood at its end for a moment
        self.paused = self.steered = False
        self._opens_statistics = opens_statistics
        self._speed = _NORMAL
        self._quarters = 0  # of a tick, that are still to be played
        self._lingered = self._sought = self._stepping = self._repeat_in = 0
        self._fault_label = [b""] * 4

    def cards(self) -> "list[Card]":
        return self._cards

    def results(self) -> "Figures":
        return (self._mode_file or load(self.replay.mode)).results(self.game)

    def build_view(self) -> None:
        super().build_view()
        self.view.well.overlay = self

    def enter(self) -> None:
        super().enter()
        self._stepping = 0
        self._paused_label = _paused_label(self.ui)
        if self.game.phase == OVER:
            self._show_place()
        self._relabel()

    def shown(self) -> None:
        super().shown()
        self._follow_pause()

    def press(self, button: int) -> None:
        role = self.ui.profile.keymap.menu_roles[button]
        step = (role == pad.RIGHT or role == pad.UP) - (role == pad.LEFT or role == pad.DOWN)
        is_at_end = self.playback.finished
        self.steered = True
        self._stepping = 0
        if button == pad.LID:
            self.paused = True
        elif (role == pad.BACK and self.paused) or (role == pad.SELECT and is_at_end):
            self._open_menu()
            return
        elif role == pad.BACK and button != pad.Y:
            self.ui.navigation.switch_over_title("home.replays.Replays")
            return
        elif role == pad.SELECT or role == pad.BACK:
            self.paused = not self.paused
        elif step and (self.paused or is_at_end):
            self._stepping, self._repeat_in = step, _REPEAT_DELAY
            self._step()
        else:
            self._speed = max(0, min(self._speed + step, len(_LABELS) - 1))
        self._follow_pause()
        self._relabel()

    def rename_buttons(self) -> None:
        self._paused_label = _paused_label(self.ui)
        if self.running:
            self._relabel()

    def release(self, button: int) -> None:
        self._stepping = 0

    def go_to(self, target: int) -> None:
        """Pause at that place of the seeker's."""
        if self.playback.clock and target <= self.seeker.place and not self.seeker.can_go_back:
            self.ui.navigation.switch("watch.start.reopen", self.replay, target)
            return
        self.paused = self.steered = True
        self.finished = False
        self._lingered = self._sought = 0
        self.seeker.go_to(target)

    def tick(self) -> None:
        if not self.running:
            return
        if self.seeker.target != NOWHERE:
            self._sought += 1
            if self._sought == _SLOW_SEEK_TICKS:
                self.view.set_label(_SEEKING)
        elif self.playback.finished:
            self._linger()
        elif self.paused:
            self._repeat_in -= self._stepping != 0
            if self._stepping and not self._repeat_in:
                self._repeat_in = _REPEAT_EVERY
                self._step()
        else:
            self._quarters += 1 << self._speed
            for _ in range(self._quarters >> 2):
                self._advance()
            self._quarters &= 3

    def work(self) -> bool:
        seeker = self.seeker
        if seeker.target == NOWHERE or not self.running:
            return False
        seeker.seek()
        if seeker.target == NOWHERE:
            self._show_place()
        return True

    def stamp(self, cells: "TileMap") -> None:
        """A faulty piece stays lit until the next one locks."""
        game = self.game
        if self.seeker.marked and not game.score.cleared and game.phase != OVER:
            cells.stamp(game.locked_pose.cells, game.locked_x, game.locked_y, FLASH)

    def _step(self) -> None:
        seeker = self.seeker
        if seeker.target != NOWHERE:
            return
        if self._stepping < 0:
            self.go_to(max(0, self.game.score.pieces - 1))
        elif not self.playback.finished:
            self.go_to(seeker.place + 1)

    def _show_place(self) -> None:
        game, view = self.game, self.view
        view.start_over()
        game.events = events.SPAWNED | (events.ENDED if game.phase == OVER else 0)
        if game.mechanic:
            game.mechanic.show(view)
        view.react()
        self._relabel()
        if self.seeker.marked and not self.playback.finished:
            self._name_fault()

    def _name_fault(self) -> None:
        """The shortest keys, under a heading unless they take all four lines."""
        words, lines = shortest_keys(self.seeker.finesse.latest), self._fault_label
        first = len(words) < len(lines)
        lines[0] = b"FAULT:"
        for i in range(len(lines) - first):
            lines[first + i] = words[i] if i < len(words) else b""
        self.view.set_label(lines)

    def _advance(self) -> None:
        game, view, seeker = self.game, self.view, self.seeker
        view.tick()
        ticked = self.playback.finished
        while not ticked:
            faults = seeker.finesse.faults
            ticked = seeker.step()
            if ticked and not game.ticks:
                view.count_down(game.delay)
            if game.events:
                view.react()
            if seeker.finesse.faults != faults and not game.score.cleared:  # that has its own name
                view.call_out(_FAULT)

    def _linger(self) -> None:
        self.view.tick()
        if self.finished:
            return
        if not self._lingered:
            self.ui.sound.stop_music()
            self._relabel()
        self._lingered += 1
        if self._lingered == _LINGER_TICKS:
            self.finished = self.allows_idle = True
            if self._opens_statistics and not self.paused:
                self._open_menu()

    def _open_menu(self) -> None:
        name = "Statistics" if self.playback.finished else "ReplayMenu"
        self.ui.navigation.open("watch.menus." + name, self)

    def _follow_pause(self) -> None:
        sound = self.ui.sound
        if self.paused:
            sound.hold_music()
        elif sound.has_music():
            sound.resume_music()
        elif self.game.ticks and not self.playback.finished:  # it had ended, and was stepped back
            self.view.start_music()

    def _relabel(self) -> None:
        self.allows_idle = self.paused or self.finished
        if self.game.phase == OVER:  # the banner says so, and a label would be drawn over it
            return
        self.view.timeline.stop(CALL_OUT)  # in a pause it would stay half faded
        if self.playback.finished:
            self.view.set_label(_CUT if self.replay.cut else _ENDED)
        else:
            self.view.set_label(self._paused_label if self.paused else _LABELS[self._speed])


def _paused_label(ui: "Ui") -> "tuple[bytes, ...]":
    """Four lines at most. Where two names do not fit on one, it has the step forward."""
    names = name_buttons(ui.profile.keymap, "{menu_left}\n{menu_right}\n{back}")
    left, right, back = names.split("\n")
    both = "< >" if right == "RIGHT" else left + " " + right
    steps = both if len(both) <= _NAME_LETTERS else right
    menu = back + (" MENU" if len(back) <= _NAME_LETTERS else "\nMENU")
    return tuple(("PAUSED\n" + steps + " STEP\n" + menu).encode().split(b"\n"))
