"""Draws the menus' pictures, which `python -m tools.assets` packs for the handheld."""
