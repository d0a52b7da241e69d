"""A screen that is nothing but its heading and its lines."""

from stackwell.menus.menu import MenuScreen


class Choices(MenuScreen):
    pass
