"""What screens are built from: menus, overlays and the screen of a game."""
