"""A screen that is nothing but its heading and its lines."""

from stackwell.widgets.menu import MenuScreen


class Choices(MenuScreen):
    pass
