"""The window: the panel's picture at a whole scale, and the card of keys or their editor."""

import functools
import os

import numpy as np
import pygame
from numpy.typing import NDArray

from stackwell_host.errors import UserError
from stackwell_host.sim import layout
from stackwell_host.sim.desktop import key_screen, legend
from stackwell_host.sim.desktop.canvas import ACCENT, BACKDROP, EDGE
from stackwell_host.sim.desktop.inputs import Inputs
from stackwell_host.sim.desktop.quiet import quietly
from stackwell_host.sim.device import Device
from stackwell_host.sim.panel import to_rgb

_BEZEL = 8
_BEZEL_COLOUR = (5, 6, 9)
_GAMMA = 2.2  # the backlight's duty is linear in light, and a monitor's values are not


class Window:
    def __init__(self, device: Device, inputs: Inputs, scale: int | None) -> None:
        self._board, self._panel, self._inputs = device.board, device.panel, inputs
        self._frontend = device.frontend
        height, width = self._panel.pixels().shape
        self._screen = width, height
        desktop = pygame.display.get_desktop_sizes()[0]
        scale = scale or layout.opening_scale(self._screen, legend.SIZE, desktop)
        size = layout.window_size(self._screen, legend.SIZE, scale)
        self._window = pygame.Window(f"Stackwell - {device.board.name}", size, resizable=True)
        self._window.minimum_size = self._screen
        self._window.set_icon(_icon())
        self._full_screen = False
        self._shown_panel: object = None
        self._shown_keys: object = None
        self._card_place: layout.Place | None = None
        self._shown_size: object = None

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def invalidate(self) -> None:
        self._shown_size = None

    def click(self, point: tuple[int, int]) -> None:
        """A click on the card opens the screen for changing keys."""
        screen, _ = layout.arrange(self._window.size, self._screen, legend.SIZE)
        x, y = (point[0] - screen.x) // screen.scale, (point[1] - screen.y) // screen.scale
        if editor := self._inputs.editor:
            page = key_screen.page_for(editor, self._inputs.keyboard)
            editor.click(key_screen.cell_at(page, self._window.size, point))
        elif pygame.Rect((0, 0), self._screen).collidepoint(x, y):
            self._inputs.click(x, y)
        elif card := self._card_place:
            size = [length * card.scale for length in legend.SIZE]
            if pygame.Rect((card.x, card.y), size).collidepoint(point):
                self._inputs.open_editor()

    def show(self) -> None:
        """Draw whatever has changed since the last call."""
        editor = self._inputs.editor
        is_in_the_way = self._full_screen and not editor and self._frontend.place() == "play"
        if pygame.mouse.get_visible() != (pointer := not is_in_the_way):
            pygame.mouse.set_visible(pointer)
        if editor:
            self._show_editor(key_screen.page_for(editor, self._inputs.keyboard))
        else:
            self._show_game(legend.card_for(self._board, self._inputs))

    def _show_editor(self, page: key_screen.Page) -> None:
        surface = self._window.get_surface()
        if (surface.get_size(), page) != (self._shown_size, self._shown_keys):
            key_screen.draw(page, surface)
            self._shown_size, self._shown_keys = surface.get_size(), page
            self._window.flip()

    def _show_game(self, keys: legend.Card) -> None:
        surface, panel = self._window.get_surface(), self._panel
        size = surface.get_size()
        state = panel.bytes_received, panel.lit, panel.brightness
        if (size, state, keys) == (self._shown_size, self._shown_panel, self._shown_keys):
            return
        screen, card = layout.arrange(size, self._screen, legend.SIZE)
        afresh = size != self._shown_size or not isinstance(self._shown_keys, legend.Card)
        if afresh:
            self._draw_case(surface, screen)
        if afresh or state != self._shown_panel:
            _enlarge(self._picture(), surface, screen)
        if card and (afresh or keys != self._shown_keys):
            surface.blit(legend.draw(keys, card.scale), (card.x, card.y))
        self._shown_size, self._shown_panel, self._shown_keys = size, state, keys
        self._card_place = card
        self._window.flip()

    def _draw_case(self, surface: pygame.Surface, screen: layout.Place) -> None:
        surface.fill(BACKDROP)
        width, height = (length * screen.scale for length in self._screen)
        bezel = pygame.Rect(screen.x, screen.y, width, height).inflate(2 * _BEZEL, 2 * _BEZEL)
        pygame.draw.rect(surface, EDGE, bezel.inflate(4, 4), border_radius=_BEZEL + 2)
        pygame.draw.rect(surface, _BEZEL_COLOUR, bezel, border_radius=_BEZEL)

    def _picture(self) -> pygame.Surface:
        colours = _palette(self._panel.brightness).take(self._panel.pixels())
        return pygame.image.frombytes(colours.tobytes(), self._screen, "RGBX")


@functools.lru_cache(maxsize=1)
def _palette(brightness: float) -> NDArray[np.uint32]:
    """The four bytes of every RGB565 colour, lit by this much backlight."""
    colours = np.full((1 << 16, 4), 255, np.uint8)
    every = np.arange(1 << 16, dtype=np.uint16)
    colours[:, :3] = np.rint(to_rgb(every)[0] * brightness ** (1 / _GAMMA))
    return colours.view(np.uint32).ravel()


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(icon, BACKDROP, icon.get_rect(), border_radius=12)
    for x, y in (8, 16), (8, 32), (24, 32), (40, 32):
        icon.fill(ACCENT, (x, y, 16, 16))
    return icon


def _enlarge(picture: pygame.Surface, surface: pygame.Surface, place: layout.Place) -> None:
    native = pygame.Surface(picture.get_size(), 0, surface)  # converted while it is still small
    native.blit(picture, (0, 0))
    surface.blit(pygame.transform.scale_by(native, place.scale), (place.x, place.y))


def open_display() -> None:
    try:
        with quietly():
            pygame.display.init()
        # With no display, SDL falls back on a driver whose window nobody can see.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        found = not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))
    except pygame.error:
        found = False
    if not found:
        raise UserError(
            "there is no display to open a window on; run this on a desktop, "
            "or use `stackwell play --headless --screenshot FILE.png`"
        )
    if pygame.display.get_driver() == "x11":
        # A plain copy is cheap. Without a GPU, SDL's default of OpenGL takes half a core.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
