"""Writes what was found as a board file, with a comment on each line that needs one."""

from stackwell_host.boards.values import SETTINGS
from stackwell_host.new_board.probe import CONTROLLERS, Settings

# Groups of settings, in the order of the built-in boards' files.
_GROUPS = (
    {
        "CONTROLLER": "",
        "WIDTH": "as the player sees the screen",
        "HEIGHT": "",
        "X_OFFSET": "where the screen starts in the controller's memory",
        "Y_OFFSET": "",
        "MADCTL": "0x80 mirror rows, 0x40 mirror columns, 0x20 swap axes, 0x08 blue first",
        "INVERT": "True if the panel needs inversion to show black as black",
        "INIT": "common power and gamma values; the module's maker may have better",
        "GLASS": "for the simulator",
    },
    {
        "SPI": "",
        "SPI_HZ": "the fastest that gave a clean picture",
        "SPI_MODE": "",
        "SCK": "",
        "MOSI": "",
        "CS": "",
        "DC": "",
        "RESET": "",
        "BACKLIGHT": "",
        "BACKLIGHT_ACTIVE_LOW": "a low pin lights it",
        "BACKLIGHT_HZ": "no dimming, as the buzzer has its PWM slice",
        "HOLD_HIGH": "keeps other parts off the bus",
    },
    {
        "BUTTONS": "",
        "BUTTONS_ACTIVE_HIGH": "each connects its pin to 3.3 V",
        "STICK": "x and y",
        "STICK_INVERT": "True where left or up is the high voltage",
        "BUZZER": "",
    },
)
_EVEN_IF_DEFAULT = ("X_OFFSET", "Y_OFFSET", "MADCTL", "INVERT", "SPI_HZ", "SPI_MODE")


def source(settings: Settings) -> str:
    init = CONTROLLERS[settings["CONTROLLER"]].init
    texts = {
        name: repr(value).replace("'", '"')
        for name, value in settings.items()
        if value != SETTINGS[name].default or name in _EVEN_IF_DEFAULT
    }
    texts["INIT"] = " + ".join(init)
    texts["MADCTL"] = f"0x{settings['MADCTL']:02X}"
    texts["SPI_HZ"] = f"{settings['SPI_HZ']:_}"
    paragraphs = [
        '"""Made by `stackwell boards new`. docs/adding-a-board.md has the other settings."""',
        f"from stackwell_boards._controllers import {', '.join(sorted(init))}",
    ]
    for group in _GROUPS:
        lines = (
            f"{name} = {texts[name]}" + (f"  # {comment}" if comment else "")
            for name, comment in group.items()
            if name in texts
        )
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs) + "\n"
