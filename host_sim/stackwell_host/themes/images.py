"""Open a picture as any program may have saved it."""

import contextlib
import hashlib
import io
import struct
import warnings

import numpy as np
from PIL import ExifTags, Image, ImageOps

from stackwell_host.themes.folder import MAX_IMAGE_BYTES
from stackwell_host.themes.ini import Entry
from stackwell_host.themes.source import Source

MAX_PIXELS = 50_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_LONGEST_SIDE_KEPT = 2048  # far more than any screen needs
_MOST_REMEMBERED = 32  # more than a theme can name

# By the hash of the file, with the one last used at the end. A command may load a theme twice, and
# the preview loads it at each save.
_remembered: dict[bytes, Image.Image] = {}


def open_image(folder: Source, entry: Entry, name: str) -> Image.Image:
    """Upright, and as RGBA. The file is read each time, and decoded only if it is new."""
    content = folder.read(entry, name, MAX_IMAGE_BYTES)
    key = hashlib.sha256(content).digest()
    image = _remembered.pop(key) if key in _remembered else _small_rgba(_decoded(content, entry))
    _remembered[key] = image
    if len(_remembered) > _MOST_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    return image.copy()


def _decoded(content: bytes, entry: Entry) -> Image.Image:
    too_large = entry.mistake(f"the picture is too large; keep it to {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            image.draft(None, (_LONGEST_SIDE_KEPT // 2,) * 2)
            image.load()
            return _upright(_in_plain_colours(image), _orientation(image))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        raise entry.mistake("is not a picture, or is damaged; save it as PNG or JPEG") from None


def _small_rgba(image: Image.Image) -> Image.Image:
    """Reduced first, as adding alpha and weighing by it take longer than reducing does."""
    if min(image.size) > _LONGEST_SIDE_KEPT // 2:
        image = image.reduce(min(image.size) // (_LONGEST_SIDE_KEPT // 4))
    return image.convert("RGBA")


def _orientation(image: Image.Image) -> int:
    with contextlib.suppress(Exception):  # Pillow raises almost anything for damaged EXIF
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
        if orientation in range(1, 9):
            return int(orientation)
    return 1


def _upright(image: Image.Image, orientation: int) -> Image.Image:
    """The other tags are dropped: Pillow would write them again, and fails on one that is wrong."""
    if orientation == 1:
        return image
    image = image.copy()  # a file's own image keeps the tags that it has read
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    image.info = {"exif": exif.tobytes()}
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _in_plain_colours(image: Image.Image) -> Image.Image:
    """RGB, or RGBA if any of it may be clear."""
    if not image.mode.startswith("I"):
        mode = "RGBA" if image.has_transparency_data else "RGB"
        return image if image.mode == mode else image.convert(mode)
    deep = np.asarray(image)  # 16-bit grey, which Pillow would clip to white
    grey = (deep >> 8).astype(np.uint8)
    alpha = np.where(deep == image.info.get("transparency", -1), 0, 255).astype(np.uint8)
    return Image.fromarray(np.dstack((grey, grey, grey, alpha)))


def flattened(image: Image.Image, ground: tuple[int, int, int]) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, ground), image).convert("RGB")
