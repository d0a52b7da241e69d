"""Finds the text that a theme's colours would make unreadable."""

from collections.abc import Iterator

from PIL import ImageStat

from stackwell_host.assets.inks import Colour, Palette, mix
from stackwell_host.themes.images import flattened
from stackwell_host.themes.model import SCREEN_COLOURS, Picture, Theme

LEAST_CONTRAST = 3.0  # WCAG 2's ratio for large text
# Each colour of text, what it writes, and the grounds that the screens write it on.
_USES = (
    ("text", "menus and figures", ("background", "panel")),
    ("dim", "captions and hints", ("background", "panel")),
    ("accent", "values and results", ("background", "panel")),
    ("background", "the chosen line", ("accent",)),
)
_SAMPLE = (32, 32)


def unreadable_text(theme: Theme) -> list[str]:
    """A sentence for each such pair of colours, at the first stage that has it."""
    found: dict[tuple[str, Colour, Colour], str] = {}
    for when, palette, picture in _scenes(theme):
        grounds = _grounds(palette, picture, theme.panel_opacity)
        for key, writes, layers in _USES:
            colour = getattr(palette, key)
            for layer in layers:
                name, ground = grounds[layer]
                if (ratio := contrast(colour, ground)) < LEAST_CONTRAST:
                    found.setdefault(
                        (key + layer, colour, ground),
                        f"{key} ({writes}) cannot be read on {name}{when}: {_hex(colour)} on"
                        f" {_hex(ground)} has a contrast of {ratio * 10 // 1 / 10},"
                        f" and needs {LEAST_CONTRAST:g}.",
                    )
    return list(found.values())


def contrast(one: Colour, other: Colour) -> float:
    """As WCAG 2 defines it: from 1 for equal colours to 21 for black and white."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _scenes(theme: Theme) -> Iterator[tuple[str, Palette, Picture | None]]:
    first, *later = theme.stages
    yield "", first.palette, theme.title
    yield "", first.palette, first.picture
    for stage in later:
        yield f" from level {stage.level}", stage.palette, stage.picture


def _grounds(
    palette: Palette, picture: Picture | None, panel_opacity: float
) -> dict[str, tuple[str, Colour]]:
    """The name and colour of each layer. A picture counts as its average colour."""
    grounds = {key: (key, getattr(palette, key)) for key in SCREEN_COLOURS}
    if picture:
        sample = flattened(picture.image.resize(_SAMPLE), palette.background)
        red, green, blue = (round(level) for level in ImageStat.Stat(sample).mean)
        average = red, green, blue
        grounds["background"] = picture.name, average
        grounds["panel"] = f"panel over {picture.name}", mix(average, palette.panel, panel_opacity)
    return grounds


def _luminance(colour: Colour) -> float:
    red, green, blue = (_linear(level / 255) for level in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
