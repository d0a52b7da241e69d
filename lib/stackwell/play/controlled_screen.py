"""A screen with a well that a person plays: it turns buttons into the game's keys."""

from stackwell.controls.actions import RETRY
from stackwell.controls.gestures import PAUSE_TICKS, Gestures
from stackwell.engine import keys
from stackwell.engine.game import COUNTDOWN, FALLING
from stackwell.engine.handling import EARLY_TICKS
from stackwell.play.game_screen import GameScreen
from stackwell.portable import const
from stackwell.view.clips import COUNTDOWN_TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.game import Game
    from stackwell.kernel.screen import Ui

_PREFERENCES = "das arr soft_drop drop_guard keep_charge slip_filter das_cut"
_MOST_KEPT = const(16)
_TAP_TICKS = const(6)
# In the order in which they act on a piece that enters.
_ONCE = (keys.HOLD, keys.CLOCKWISE, keys.HALF_TURN, keys.ANTICLOCKWISE)
_HOLDABLE = _ONCE + (keys.LEFT, keys.RIGHT, keys.SOFT_DROP)


class PlayerControlledScreen(GameScreen):
    """Buttons arrive as calls of `on_press` and `on_release`, with one of `controls.actions`.

    While it is painted or counts down to go on, the game's keys are kept for it. Buttons that are
    held from before count as pressed, unless they have had their effect already.
    """

    extra_actions: "tuple[int, ...]" = ()  # those of `actions.EXTRAS` that apply here

    def __init__(self, ui: "Ui", game: "Game") -> None:
        super().__init__(ui, game)
        self.resume_countdown = 0  # ticks for which the game has still to stand
        self.starts_at = 0  # by the frame's clock, where loading counts towards the countdown
        self._live = False  # whether keys go straight to the game
        self._keys_down = game.keys_down  # while not: a bit for each that it knows as down
        self._kept = bytearray(_MOST_KEPT)  # and the presses that wait for it
        self._kept_count = 0
        self._says_paused = False

    def enter(self) -> None:
        super().enter()
        self._stop_keys()
        self.take_options()
        keymap, extras = self.ui.profile.keymap, self.extra_actions
        self.gestures = Gestures(
            keymap.actions(extras),
            keymap.pair,
            self._keep,
            _ignore,
            self._can_take_back,
            RETRY in extras,
        )
        self.gestures.take_over(self.ui.input.unspent())
        self.press = self.gestures.press  # type: ignore[method-assign]
        self.release = self.gestures.release  # type: ignore[method-assign]
        # Bound now, as that allocates.
        self._on_press, self._on_release = self.on_press, self.on_release

    def take_options(self) -> None:
        options, handling = self.ui.profile.options, self.game.handling
        for name in _PREFERENCES.split():
            setattr(handling, name, options[name])
        if self.may_change_rules():
            is_race = self.game.rules.race
            handling.clear_delay = options["race_clear_delay" if is_race else "clear_delay"]
            handling.early_input = True

    def may_change_rules(self) -> bool:
        """Whether the clear delay and the keeping of early presses may still be set."""
        return True

    def shown(self) -> None:
        super().shown()
        if self.running and self.resume_countdown:
            self.ui.sound.hold_music()
        elif self.running:
            self._start_keys()

    def tick_controls(self) -> bool:
        """Call it first in `tick`. It says whether the game is to go on in this one."""
        gestures = self.gestures
        stands_still = gestures.tick()
        if gestures.pausing or self._says_paused:
            self._say_paused(self.running and 0 < gestures.pausing < PAUSE_TICKS - _TAP_TICKS)
        if stands_still or not self.running:
            return False
        if self.starts_at:
            self._make_up_countdown()
        if self.resume_countdown:
            self._count_down()
            return False
        if self.game.phase == COUNTDOWN and self.game.delay == EARLY_TICKS:
            self._press_held_keys_again()
        return True

    def on_press(self, action: int) -> None:
        raise NotImplementedError

    def on_release(self, action: int) -> None:
        raise NotImplementedError

    def covered(self) -> None:
        self._stop_keys()
        self._say_paused(False)
        self.ui.sound.hold_music()
        super().covered()

    def pause(self, name: str, *arguments: object) -> None:
        """Open that screen over the game, which may count down when it goes on."""
        self.running = False  # a tick that calls this must not go on to move the game
        if self.ui.profile.options["resume_countdown"] and self.game.phase != COUNTDOWN:
            self.resume_countdown = COUNTDOWN_TICKS
        self.ui.navigation.open(name, *arguments)

    def _say_paused(self, says: bool) -> None:
        """While pause is kept down, and its menu waits."""
        if says != self._says_paused:
            self._says_paused = says
            self.ui.display.painter.set_foot(b"PAUSED" if says else b"")

    def _make_up_countdown(self) -> None:
        ticks_left = max(1, self.starts_at - self.ui.frame.clock)
        self.starts_at = 0
        for _ in range(self.game.delay - ticks_left):
            if not self.gestures.pausing:
                self.tick()

    def _count_down(self) -> None:
        self.view.tick()
        self.resume_countdown -= 1
        self.view.count_down(self.resume_countdown)
        if not self.resume_countdown:
            self._start_keys()

    def _press_held_keys_again(self) -> None:
        """Until now the countdown has passed over them."""
        for key in _ONCE:
            if self.gestures.buttons_holding(key) and not self.game.rules.held_keys:
                self.on_press(key)

    def _can_take_back(self) -> bool:
        game = self.game
        is_last_move = game.piece.moves + 1 >= game.rules.move_limit > 0
        return self._live and game.phase == FALLING and not is_last_move

    def _stop_keys(self) -> None:
        """The game is not told: a key that is still down when it goes on was never let go."""
        if self._live:
            self._live = False
            self._keys_down = in_use = 0
            for key in range(keys.COUNT):
                buttons = self.gestures.buttons_holding(key)
                self._keys_down |= (buttons != 0) << key
                in_use |= buttons
            self.ui.input.spend_all_but(in_use)

    def _keep(self, action: int) -> None:
        countdown = self.resume_countdown
        if action >= keys.LIMIT:
            self.on_press(action)
        elif countdown > EARLY_TICKS or (countdown and action == keys.HARD_DROP):
            pass  # too early to be meant, unless it is held until the end
        elif self._kept_count < _MOST_KEPT:
            self._kept[self._kept_count] = action
            self._kept_count += 1

    def _start_keys(self) -> None:
        gestures, down = self.gestures, self._keys_down
        self._live = True
        gestures.on_press, gestures.on_release = self._on_press, self._on_release
        for key in range(keys.COUNT):
            if down >> key & 1 and not gestures.buttons_holding(key):
                self.on_release(key)
        for i in range(self._kept_count):
            key = self._kept[i]
            down |= 1 << key
            self.on_press(key)
            if not gestures.buttons_holding(key):
                self.on_release(key)
        self._kept_count = 0
        for key in _HOLDABLE:
            if gestures.buttons_holding(key) and not down >> key & 1:
                self.on_press(key)


def _ignore(action: int) -> None:
    pass
