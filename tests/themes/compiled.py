"""Reads a compiled theme, as `stackwell.gfx.theme_format` describes it."""

import struct

import numpy as np

from stackwell.gfx import theme_format as form
from stackwell_host.themes.compiler import pack, read_sections
from stackwell_host.themes.reader import load_theme

SCREEN = (160, 128)


class Compiled:
    def __init__(self, folder, screen=SCREEN):
        self.file = pack(load_theme(folder), screen)
        header = struct.unpack_from(form.HEADER, self.file)
        self.flags, self.gap, self.title, self.width, self.height = header[2:7]
        self.name = header[8].rstrip(b"\0")
        self.sections = read_sections(self.file)

    def numbers(self, tag):
        return [number for found, number in self.sections if found == tag]

    def head(self, stage=0):
        return struct.unpack_from(form.STAGE_HEAD, self.sections[form.STAGE, stage])

    def inks(self, tone, stage=0):
        """By slot and shade."""
        inks = self.sections[form.STAGE, stage][struct.calcsize(form.STAGE_HEAD) :]
        return np.frombuffer(inks, ">u2").reshape(8, 16, -1)[tone >> 8]

    def tile(self, slot, size, tone=0):
        shades = np.frombuffer(self.sections[form.TEXTURES, size], np.uint8)
        return self.inks(tone)[slot][shades.reshape(16, size, size)[slot]]

    def picture(self, number=0, layer=0):
        section = self.sections[form.PICTURE, number]
        palettes = np.frombuffer(section[:1536], ">u2").reshape(3, 256)
        return palettes[layer][np.frombuffer(section[1536:], np.uint8)].reshape(self.height, -1)
