"""A mouse or a finger on the game's screen, and letters typed into it.

Each moves the cursor, and leaves the rest to the button that it returns, if any. They know the
menus' layout, so that a handheld need not. The page runs this file on MicroPython.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from stackwell.kernel.shell import Shell
    from stackwell.menus.menu import Menu, MenuScreen

SELECT, BACK = "key_select", "key_back"
_FOOTER_BUTTONS = {"{select}": SELECT, "{back}": BACK}
_LETTER_PITCH, _LETTER_REACH = 44, 22  # of the initials' boxes, from the screen's middle


def click(shell: "Shell", x: int, y: int) -> str:
    """At a pixel of the screen."""
    screen: Any = shell.screen
    if shell.navigation.is_switching() or getattr(screen, "gestures", None):
        return ""
    if shell.idle.is_dimmed() or not hasattr(screen, "menu"):
        return SELECT  # which wakes it, ends the demo, or pauses a replay
    shell.idle.ticks = 0
    if hasattr(screen, "set_letter"):
        return _click_initials(screen, x, y)
    menu = screen.menu
    if not any(item.label for item in menu.items):  # a page with no lines
        return _click_footer(screen, x) if y >= screen.hint_top else SELECT
    index = line_at(menu, x, y)
    if index is None:
        return _click_footer(screen, x) if y >= screen.hint_top else ""
    item, was_chosen = menu.items[index], index == menu.cursor
    _move(screen, index)
    if menu.cursor != index:  # a heading
        return ""
    if item.adjustable:
        return _click_value(menu, item.value, x) if was_chosen else ""
    return SELECT if item.action else BACK if item.label.endswith(": CANCEL") else ""


def scroll(shell: "Shell", lines: int) -> str:
    """By a wheel. The cursor stops at the ends."""
    screen: Any = shell.screen
    menu = getattr(screen, "menu", None)
    if not menu or getattr(screen, "gestures", None):
        return ""
    ahead = menu.items[menu.cursor + 1 :] if lines > 0 else menu.items[: menu.cursor]
    is_heading = len(ahead) == 1 and lines < 0 and not (ahead[0].action or ahead[0].value)
    return "" if is_heading or not ahead else "key_soft_drop" if lines > 0 else "key_up"


def type_letter(shell: "Shell", letter: str) -> bool:
    """Say whether the screen took it. "\\b" takes back the last one typed."""
    screen: Any = shell.screen
    if not hasattr(screen, "set_letter") or shell.idle.is_dimmed():
        return False
    typed = screen.typed = getattr(screen, "typed", [])
    if letter == "\b" and typed:
        screen.place, old = typed.pop()
        screen.set_letter(old)
    elif len(letter) == 1 and letter.upper() in screen.LETTERS:
        typed.append((screen.place, shell.profile.initials[screen.place]))
        screen.set_letter(letter.upper())
        screen.place = min(screen.place + 1, 2)
    else:
        return False
    shell.idle.ticks = 0
    return True


def line_at(menu: "Any", x: int, y: int) -> "int | None":
    """A menu that is not one column says where each line is, with `box`."""
    if hasattr(menu, "box"):
        for index in range(len(menu.items)):
            left, top, width, height = menu.box(index)
            if left <= x < left + width and top <= y < top + height:
                return index
        return None
    row = (y - menu._top) // menu.row_height
    is_inside = menu._margin <= x < menu._display.canvas.width - menu._margin
    return int(menu._first + row) if is_inside and 0 <= row < menu._rows else None


def _move(screen: "MenuScreen", index: int) -> None:
    if index != screen.menu.cursor:
        screen.menu.move_to(index)
        screen.refresh_hint()


def _click_value(menu: "Menu", value: str, x: int) -> str:
    """The value stands between two arrows at the right. The left one steps it down."""
    pen = menu._display.pen
    shown = pen.width(b"< " + value.encode() + b" >", pen.body)
    right = pen.canvas.width - menu._margin - pen.body[0] + 3
    return "key_left" if right - shown - menu.row_height <= x < right - shown // 2 else SELECT


def _click_footer(screen: "MenuScreen", x: int) -> str:
    """Where it names both select and back, each has its half."""
    hint = screen.hint()
    named = sorted([(hint.find(word), it) for word, it in _FOOTER_BUTTONS.items() if word in hint])
    return named[x * len(named) // screen.ui.display.canvas.width][1] if named else ""


def _click_initials(screen: "Any", x: int, y: int) -> str:
    """A box is chosen, and the arrows over and under it change it. Anywhere else is done."""
    canvas = screen.ui.display.canvas
    place = (x - canvas.width // 2 + _LETTER_REACH) // _LETTER_PITCH + 1
    below = y - canvas.height // 2
    if not (0 <= place <= 2 and abs(below) < 2 * _LETTER_REACH):
        return BACK
    screen.place = place
    screen.refresh()
    return "key_up" if below < -_LETTER_REACH else "key_soft_drop" if below > _LETTER_REACH else ""
