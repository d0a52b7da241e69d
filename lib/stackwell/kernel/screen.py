"""A screen, and the services that every screen is given."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.kernel.display import Display
    from stackwell.kernel.frame import Frame
    from stackwell.kernel.input import Input
    from stackwell.kernel.navigation import Navigation
    from stackwell.profile.profile import Profile
    from stackwell.sound.sequencer import Sequencer


class Ui:
    """A screen that needs more names those services in its module's USES: see `Navigation`."""

    navigation: "Navigation"
    input: "Input"

    def __init__(
        self, display: "Display", sound: "Sequencer", frame: "Frame", profile: "Profile"
    ) -> None:
        self.display = display
        self.sound = sound
        self.frame = frame
        self.profile = profile


class Screen:
    allows_idle = False  # whether it may show notices, save, dim and sleep: never in a live game

    def __init__(self, ui: Ui) -> None:
        self.ui = ui

    def enter(self) -> None:
        """It has come to the top, new or uncovered, and is about to be painted whole."""

    def shown(self) -> None:
        """That painting is finished."""

    def covered(self) -> None:
        """Another screen is about to be opened over it."""

    def drop_theme(self) -> None:
        """The theme is about to change: let go of it, as there may be no room for two."""

    def apply_theme(self) -> None:
        """The theme has changed. Every open screen hears this, from the bottom up."""

    def paint(self) -> None:
        """Draw everything into the open patch, a band of the full width."""

    def draw(self) -> bool:
        """Send a few milliseconds' worth of its own changes; say whether there may be more."""
        return False

    def work(self) -> bool:
        """With nothing to draw: think for a millisecond or two; say whether there may be more."""
        return False

    def press(self, button: int) -> None:
        pass

    def release(self, button: int) -> None:
        """A button was let go. Its press may have gone to an earlier screen."""

    def tick(self) -> None:
        pass

    def listen(self) -> None:
        """In place of `tick` while the panel sleeps, so that the link is still heard."""

    def woken(self) -> None:
        """A press has brightened the screen again."""
