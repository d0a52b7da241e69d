"""A plain menu, for a screen that is nothing but its heading and lines."""

from stackwell.widgets.menu import MenuScene

SCENE = MenuScene
