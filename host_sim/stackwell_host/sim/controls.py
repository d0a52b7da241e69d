"""Presses a simulated board's buttons on behalf of keys and gamepads."""

from collections.abc import Hashable

from stackwell_host.sim.device import Device

# No contact changes faster than this, so that the firmware never takes a quick tap for bounce.
SHORTEST_US = 6000


class Controls:
    """A button is down while any key or gamepad control holds it."""

    def __init__(self, device: Device) -> None:
        self.held: dict[Hashable, tuple[str, ...]] = {}  # the buttons that each source holds
        self._device = device
        self._free_at: dict[str, int] = {}
        self._latest_us = 0

    def hold(self, source: Hashable, buttons: tuple[str, ...]) -> None:
        """`source` now holds these buttons, pressed in this order, and no others."""
        before = self._down()
        self.held.pop(source, None)
        if buttons:
            self.held[source] = buttons
        for button in sorted(before - self._down()):
            self._edge(button, False)
        for button in buttons:
            if button not in before:
                self._edge(button, True)

    def tap(self, button: str) -> None:
        self.hold("pointer", (button,) if button else ())
        self.hold("pointer", ())

    def look_away(self) -> None:
        """Let go of everything and close the lid, which pauses a game."""
        for source in list(self.held):
            self.hold(source, ())
        self._edge("lid", True)
        self._edge("lid", False)

    def _down(self) -> set[str]:
        return {button for buttons in self.held.values() for button in buttons}

    def _edge(self, button: str, down: bool) -> None:
        if button not in self._device.board.button_names:  # a device made without its extras
            return
        # An edge that has to wait holds up the later ones, so that the order is kept.
        at_us = max(self._device.us, self._latest_us, self._free_at.get(button, 0))
        self._latest_us, self._free_at[button] = at_us, at_us + SHORTEST_US + 1
        (self._device.press if down else self._device.release)(button, at_us)
