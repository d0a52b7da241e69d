"""Menus, the overlays that lie on a blurred game, and their words."""
