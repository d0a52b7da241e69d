"""The events that SDL sends for keys and gamepads."""

import pygame
from pygame.event import Event

from stackwell_host.sim.key_codes import KEYS


def down(code, mod=0):
    return Event(pygame.KEYDOWN, scancode=KEYS[code].usage, mod=mod)


def up(code):
    return Event(pygame.KEYUP, scancode=KEYS[code].usage, mod=0)


def taps(codes):
    return [edge(code) for code in codes.split() for edge in (down, up)]


def pad_button(name, pressed=True, pad=7):
    kind = pygame.CONTROLLERBUTTONDOWN if pressed else pygame.CONTROLLERBUTTONUP
    return Event(kind, instance_id=pad, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))


def pad_taps(names):
    return [pad_button(name, pressed) for name in names.split() for pressed in (True, False)]


def axis(number, travel):
    value = int(travel * 32767)
    return Event(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=number, value=value)


def unplug(pad=7):
    return Event(pygame.JOYDEVICEREMOVED, instance_id=pad)
