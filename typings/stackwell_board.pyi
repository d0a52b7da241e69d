"""The module that the host renders from a board file, with every default filled in."""

ID: str
NAME: str
CONTROLLER: str
WIDTH: int
HEIGHT: int
X_OFFSET: int
Y_OFFSET: int
MADCTL: int
INVERT: bool
INIT: tuple[tuple[int, bytes], ...]
SPI: int
SPI_HZ: int
SPI_MODE: int
SCK: int
MOSI: int
MISO: int | None
CS: int | None
DC: int
RESET: int | None
BACKLIGHT: int | None
BACKLIGHT_HZ: int | None
HOLD_HIGH: tuple[int, ...]
BUTTONS: dict[str, int]
LABELS: dict[str, str]
BUZZER: int | None
BUZZER_PULSE_US: int | None
I2S: tuple[int, int, int] | None
BATTERY: tuple[int, int, int, int, int] | None
BATTERY_ENABLE: int | None
POWER_OFF: int | None
LINK: tuple[int, int] | None
BACKLIGHT_ACTIVE_LOW: bool
BUTTONS_ACTIVE_HIGH: bool
STICK: tuple[int, int] | None
STICK_INVERT: tuple[bool, bool]
KEYBOARD: tuple[int, int] | None
KEYS: dict[str, int]
BUZZER_RIGHT: int | None
LAUNCHER: str | None
