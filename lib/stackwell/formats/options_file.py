"""The payload of options.sav. Reading changes the profile only once all of it has proved good."""

from struct import pack

from stackwell.formats.envelope import Reader, counted, require
from stackwell.profile.options import OPTIONS, defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.controls.keymap import Keymap
    from stackwell.profile.profile import Profile


def read_options(version: int, payload: memoryview, profile: "Profile") -> None:
    if version == 1:
        from stackwell.formats.version_1 import upgrade_options

        payload = memoryview(upgrade_options(payload))
    reader = Reader(payload)
    code = "I" if version > 2 else "H"
    numbers, values = reader.counted(code), reader.counted(code)
    require(len(numbers) == len(values))
    stored = dict(zip(numbers, values))
    options = {}
    for row in OPTIONS:
        options[row[1]] = stored.pop(row[0], row[2])
        require(not row[3] or options[row[1]] in row[3])
    mappings = {layout: bytes(reader.counted("B")) for layout in reader.counted("B")}
    gestures = _gestures(mappings.get(profile.keymap.layout), profile.keymap)
    initials = bytes(reader.take(3))
    theme = str(reader.rest, "utf-8")
    require(min(initials) >= 0x20 and max(initials) <= 0x7E)
    require(len(reader.rest) < 256 and "/" not in theme and (not theme or min(theme) >= " "))

    if profile.options_changed:  # what was chosen while the file could not be read stands
        usual = defaults()
        options.update(
            {key: value for key, value in profile.options.items() if value != usual[key]}
        )
        stored.update(profile.mode_options)
        mappings.update(profile.mappings)
        gestures = _gestures(mappings.get(profile.keymap.layout), profile.keymap)
        theme = profile.theme or theme
    profile.options.update(options)
    profile.mode_options = stored
    profile.mappings = mappings
    profile.keymap.gestures = gestures
    profile.initials = initials.decode()
    profile.theme = theme


def has_choices(profile: "Profile") -> bool:
    """Whether there is anything worth starting a file for."""
    is_usual = profile.options == defaults() and profile.initials == "AAA"
    return bool(profile.mode_options or profile.mappings or profile.theme or not is_usual)


def write_options(profile: "Profile") -> bytes:
    stored = {row[0]: profile.options[row[1]] for row in OPTIONS}
    stored.update(profile.mode_options)
    numbers, layouts = sorted(stored), sorted(profile.mappings)
    parts = [counted("I", numbers), counted("I", [stored[number] for number in numbers])]
    parts.append(counted("B", layouts))
    parts += [counted("B", profile.mappings[layout]) for layout in layouts]
    parts.append(pack("3s", (profile.initials + "   ").encode()) + profile.theme.encode())
    return b"".join(parts)


def _gestures(stored: "bytes | None", keymap: "Keymap") -> bytearray:
    if stored is None:
        return keymap.defaults()
    from stackwell.profile.remapping import from_stored

    gestures = from_stored(keymap, stored)
    require(gestures)
    return gestures
