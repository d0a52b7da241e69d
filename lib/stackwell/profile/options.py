"""The options that belong to no mode. A row holds the arguments of `modes.declarations.Option`.

They are plain tuples because every power-on reads them, and those load fastest.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Row = tuple[int, str, int, Sequence[int], str, str, tuple[str, ...]]
    Rows = tuple[Row, ...]

_SWITCH = (0, 1)
_VOLUME = range(0, 101, 5)
_SOFT_DROPS = (5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 120, 150, 200, 0)
_OFF_ON = ("OFF", "ON")
_NUMBER = ("%d",)

# fmt: off
GAMEPLAY: "Rows" = (
    (0, "das", 10, range(1, 21), "DAS", "FRAMES UNTIL A SHIFT REPEATS", ("%d F",)),
    (1, "arr", 2, range(11), "ARR", "FRAMES BETWEEN REPEATS", ("INSTANT", "%d F")),
    (31, "das_cut", 0, range(21), "DAS CUT", "WAIT AFTER A SPAWN OR TURN", ("OFF", "%d F")),
    (2, "soft_drop", 100, _SOFT_DROPS, "SOFT DROP", "TIMES THE SPEED OF GRAVITY",
     ("INSTANT", "%dX")),
    (3, "drop_guard", 8, range(21), "DROP GUARD", "IGNORE A LATE HARD DROP", ("OFF", "%d F")),
    (4, "keep_charge", 1, _SWITCH, "LEFT+RIGHT", "DAS WHEN ONE IS LET GO", ("RESTART", "CHARGED")),
    (5, "slip_filter", 0, _SWITCH, "SLIP FILTER", "NO HARD DROP ON A DIAGONAL", _OFF_ON),
    (32, "race_clear_delay", 0, range(21), "RACE DELAY", "AFTER A CLEAR IN A RACE", ("%d F",)),
    (33, "clear_delay", 20, range(21), "CLEAR DELAY", "AFTER A CLEAR, OTHER MODES", ("%d F",)),
    (34, "resume_countdown", 0, _SWITCH, "AFTER PAUSE", "HOW PLAY GOES ON", ("AT ONCE", "COUNT")),
    (72, "finesse", 0, range(3), "FINESSE", "A REDO SETS NO RECORD", ("AT END", "LIVE", "REDO")),
    (6, "ghost", 1, _SWITCH, "GHOST", "SHOW WHERE THE PIECE LANDS", _OFF_ON),
    (7, "previews", 5, range(6), "PREVIEWS", "THE MOST COMING PIECES SHOWN", _NUMBER),
)
SOUND: "Rows" = (
    (8, "music", 50, _VOLUME, "MUSIC", "VOLUME OF THE TUNE", ("OFF", "%d")),
    (9, "effects", 70, _VOLUME, "EFFECTS", "VOLUME OF THE EFFECTS", ("OFF", "%d")),
    (10, "tune", 0, range(5), "TUNE", "WHAT THE NEXT GAME PLAYS", ("IN TURN",)),
)
DISPLAY: "Rows" = (
    (11, "brightness", 100, range(20, 101, 10), "BRIGHTNESS", "DIMMER SAVES THE BATTERY",
     ("%d%%",)),
    (12, "reduced_motion", 0, _SWITCH, "MOTION", "SLIDES, WIPES AND FLASHES", ("FULL", "REDUCED")),
    (13, "meter", 0, _SWITCH, "FRAME METER", "FRAME RATE AND TIME IN PLAY", _OFF_ON),
)
PRACTICE: "Rows" = (
    (29, "practice.gravity", 0, _SWITCH, "GRAVITY", "PIECES FALL BY THEMSELVES", _OFF_ON),
    (30, "practice.hint", 0, _SWITCH, "HINT", "OUTLINE THE SOLUTION", _OFF_ON),
    (70, "practice.outlines", 1, _SWITCH, "OUTLINES", "WHERE AN OPENER'S PIECES GO", _OFF_ON),
    (71, "practice.shuffle", 0, _SWITCH, "BAG", "THE ORDER OF AN OPENER", ("IN ORDER", "SHUFFLED")),
)
# fmt: on
_LAST_PLAYED: "Rows" = (
    (14, "mode", 0, (), "", "", ()),  # any number: an added mode's is large
    (73, "practised_last", 0, _SWITCH, "", "", ()),
)

OPTIONS = GAMEPLAY + SOUND + DISPLAY + PRACTICE + _LAST_PLAYED


def defaults() -> "dict[str, int]":
    return {row[1]: row[2] for row in OPTIONS}
