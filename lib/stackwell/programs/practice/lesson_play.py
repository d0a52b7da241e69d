"""A lesson or a puzzle. A lesson answers a miss with help; in a puzzle the player asks for it."""

from stackwell.controls.actions import PAUSE, REDO, RESET, UNDO
from stackwell.engine import events, keys
from stackwell.engine.game import OVER
from stackwell.kernel import memory
from stackwell.play.guide import Guide
from stackwell.portable import const
from stackwell.practice import course
from stackwell.practice.advice import shortest_keys
from stackwell.programs.practice.coached import CoachedPlay
from stackwell.programs.practice.demonstration import PRESSES, Demonstration
from stackwell.programs.practice.solution_hint import SolutionHint
from stackwell.sound import effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from stackwell.kernel.files import Files
    from stackwell.kernel.navigation import Request
    from stackwell.kernel.screen import Ui
    from stackwell.modes import Card
    from stackwell.practice.lesson import Lesson
    from stackwell.practice.rewind import RewindableGame
    from stackwell.programs.practice.coached import Offers

# How much help the player has had. Each takes a star.
OUTLINED = const(1)
SHOWN = const(2)

# In ticks, from the end of a try.
_SAVE_AT = const(2)  # the cleared rows are lit by then
_GUARD = const(20)  # a press that was meant for the next piece must not go on
_AFTER_SHOWING = const(70)
# From the start of one.
_REMARK_TICKS = const(150)
_WATCH_AT_LEAST = const(45)

_WORDS = (
    "PRESS {hard_drop} FOR THE NEXT\nOR {pause} FOR THE MENU\n{reset}: GO FOR 3 STARS"
    "\n{undo}: UNDO\n{hard_drop}: START AGAIN"
)
_WATCH = b"WATCH HOW IT IS DONE"
_YOUR_TURN = b"NOW YOU TRY"
_MISSED = b"MISSED"
_WASTED = b"TOO MANY PRESSES"
_FOLLOW = b"AIM FOR THE BRIGHT OUTLINE"


class LessonPlay(CoachedPlay):
    extra_actions = (UNDO, REDO, RESET)
    game: "RewindableGame"

    def __init__(
        self, ui: "Ui", files: "Files", game: "RewindableGame", lesson: "Lesson", number: int
    ) -> None:
        super().__init__(ui, files, game)
        self._number = number
        self._help = 0
        self._asked = -1
        self._name, self._tip = (
            lesson.name.encode(),
            lesson.hint.replace("/", "\n") + "\n{pause}: HINTS",
        )
        self._steps, self._flags = lesson.steps, lesson.flags
        self._controls = [course.TAPPED.index(step) for step in lesson.controls]
        self._is_puzzle = number >= course.LESSONS
        self._hint = SolutionHint(game, game.targets)  # type: ignore[arg-type]
        self._tries = 1
        self._misses = 0
        self._is_showing = False
        self._remark = b""  # for a while, in place of the name
        self._advice: Sequence[bytes] = ()

    def cards(self) -> "list[Card]":
        return self.cards_with(b"TRY", lambda: self._tries)

    def offers(self) -> "Offers":
        return (
            ("START AGAIN", lambda: self._ask_for(0)),
            ("OUTLINES", lambda: self._ask_for(OUTLINED)),
            ("SHOW ME", lambda: self._ask_for(SHOWN)),
            ("SKIP", self.go_to_next),
        )

    def menus(self) -> "tuple[Request, ...]":
        inner = "home.puzzle_map.PuzzleMap" if self._is_puzzle else "home.learn.Chapter"
        return ("home.learn.Learn",), (inner, self._number)

    def _ask_for(self, help_wanted: int) -> None:
        """It is given once the view is back."""
        self._asked = help_wanted

    def enter(self) -> None:
        super().enter()
        self._take_words()
        asked, self._asked = self._asked, -1
        if asked >= 0 or self._is_showing:
            self._try_again(max(asked, 0))
        self.react()
        self._update()
        self.view.prepare()

    def rename_buttons(self) -> None:
        if self.running and not self._is_showing:
            self._take_words()
            self._update()

    def _take_words(self) -> None:
        """Here, as they name buttons and play must not allocate."""
        from stackwell.menus.action_names import name_buttons

        keymap = self.ui.profile.keymap
        self._guide = Guide(keymap, self._controls)
        self._use_hold = Guide(keymap, (keys.HOLD,)).label()
        self._demonstration = Demonstration(self.game, self._steps, name_buttons(keymap, PRESSES))
        self._tips = name_buttons(keymap, self._tip).encode().split(b"\n")
        self._words = name_buttons(keymap, _WORDS).encode().split(b"\n")
        ends_chapter = not (self._is_puzzle or (self._number + 1) % course.IN_A_CHAPTER)
        done = b"CHAPTER DONE! " if ends_chapter else b"SOLVED! "
        self._solved = [done + b"*" * stars for stars in (3, 2, 1)]

    def on_press(self, action: int) -> None:
        if self._is_showing and action != PAUSE:
            if self.waited >= _WATCH_AT_LEAST or self.game.phase == OVER:
                self._try_again(0)
            return
        super().on_press(action)
        if self._guide.note(action) and self.running:
            self._update()

    def on_action(self, action: int) -> None:
        game = self.game
        is_won = game.phase == OVER and game.won and not self._is_showing
        if is_won and self.waited < _SAVE_AT:
            return
        if action == PAUSE:
            super().on_action(action)
        elif action == RESET:
            self._try_again(0)
        elif action in (UNDO, REDO):
            if not is_won and (game.undo() if action == UNDO else game.redo()):
                self._start_over()
        elif self.waited >= _GUARD and action >= keys.HARD_DROP:
            if is_won:
                self.go_to_next()
            else:
                self._try_again(0)

    def go_to_next(self) -> None:
        if self._number + 1 in (course.LESSONS, course.LESSONS + course.PUZZLES):
            self.ui.navigation.switch_over_title("home.learn.Learn")
        else:
            self.ui.navigation.start_in_pause(
                "practice", ("practice.start_lesson.lesson", self._number + 1)
            )

    def note(self, happened: int, has_fault: bool) -> None:
        game = self.game
        has_ended = happened & events.ENDED and not happened & events.SPAWNED
        if happened & events.LOCKED:
            is_miss = has_fault and self._flags & course.FINESSE
            self._advice = shortest_keys(self.finesse.latest) if is_miss else ()
            if is_miss:
                game.end(False)
                has_ended = True
        game.events &= ~events.ENDED  # the view would drain the stack and lay a banner over it
        if has_ended:
            self.waited = 0
            if not game.won:
                self.ui.sound.play(effects.DANGER)
        self._update()

    def after_tick(self) -> None:
        super().after_tick()
        game, waited = self.game, self.waited
        if self._is_showing:
            self._show_on()
        elif game.phase != OVER:
            if waited == _REMARK_TICKS:
                self._remark = b""
                self._update()
        elif game.won and waited == _SAVE_AT:
            self._save_stars()
            self.ui.sound.play(effects.WIN)
        elif not game.won and waited == _GUARD and not self._is_puzzle:
            self._misses += 1
            self._try_again(OUTLINED if self._misses % 2 else SHOWN)

    def _save_stars(self) -> None:
        earned = self.ui.profile.new_stars
        earned[self._number] = max(earned.get(self._number, 0), 3 - self._help)
        with memory.Job():
            if not memory.load("store.learning").save_stars(self.files, self.ui.profile):
                self.view.call_out((b"NOT", b"SAVED"))
        self.ui.frame.prepare_for_play()

    def _show_on(self) -> None:
        self._demonstration.tick()
        if self.game.events:
            self.react()
        if self.game.phase == OVER and self.waited >= _AFTER_SHOWING:
            self._try_again(0)
        else:
            self._say()

    def _try_again(self, help_given: int) -> None:
        """After a win it is a fresh start, which can earn all three stars."""
        game = self.game
        if game.phase == OVER and game.won and not self._is_showing:
            self._help = self._misses = 0
        self._tries += game.score.pieces > 0 and not self._is_showing
        self._remark = _YOUR_TURN if self._is_showing else _FOLLOW if help_given else b""
        self._is_showing = help_given == SHOWN
        self._help = max(self._help, help_given)
        for key in range(keys.HARD_DROP if self._is_showing else 0):
            game.release(key)
        self._demonstration.start()
        self._guide.used = self.waited = 0
        game.reset()
        self._start_over()

    def _start_over(self) -> None:
        self.view.start_over()
        self.react()

    def _update(self) -> None:
        hint, view = self._hint, self.view
        is_outlined = self._help or self._flags & course.OUTLINES
        hint.update()
        view.well.overlay = hint if is_outlined else None
        if self._is_showing or (self.game.phase == OVER and not self._advice):
            view.set_label(())
        elif is_outlined and hint.wants_hold:
            view.set_label(self._use_hold)
        else:
            view.set_label(self._advice or self._guide.label(), not self._advice)
        self._say()

    def _say(self) -> None:
        game, view, tips = self.game, self.view, self._tips
        go_on, to_menu, for_more, undo, again = self._words
        if self._is_showing:
            view.say(_WATCH, self._demonstration.press, self._demonstration.effect)
        elif game.phase != OVER:
            view.say(self._remark or self._name, tips[0], tips[1])
        elif game.won:
            view.say(self._solved[self._help], go_on, for_more if self._help else to_menu)
        elif self._is_puzzle:
            view.say(_MISSED, undo, again)
        else:
            view.say(_WASTED if self._advice else _MISSED, tips[0], tips[1])
