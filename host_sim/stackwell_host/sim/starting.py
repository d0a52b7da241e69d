"""Starts a game on a simulated handheld, by its menus."""

from stackwell_host.sim.device import Device


def deal_from(device: Device, seed: int) -> None:
    """Every new game gets this seed, a retry too."""
    device.shell.hardware.new_seed = lambda: seed


def start(device: Device, mode: str) -> None:
    """If a game is interrupted, the question whether to replace it is left to the player."""
    device.choose("MODES", mode)
    menu = getattr(device.shell and device.shell.screen, "menu", None)
    if menu and any(item.label == "START" for item in menu.items):
        device.choose("START")
