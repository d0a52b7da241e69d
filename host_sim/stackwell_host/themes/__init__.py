"""Themes: from a folder that a person edits to the file of `stackwell.gfx.theme_format`."""
