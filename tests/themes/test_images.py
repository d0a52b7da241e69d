"""Pictures are decoded once, and reduced before they are given alpha."""

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from stackwell_host.themes import images
from stackwell_host.themes.reader import load_theme

INI = "[background]\npicture = sky.png\n"


@pytest.fixture
def opened(monkeypatch):
    """An entry for each file that Pillow is asked to open, with nothing remembered at first."""
    files, real = [], Image.open
    monkeypatch.setattr(images, "_remembered", {})
    monkeypatch.setattr(
        Image, "open", lambda file, **options: files.append(file) or real(file, **options)
    )
    return files


def sky(folder):
    return load_theme(folder).stages[0].picture.image


def test_a_picture_is_decoded_again_only_when_it_has_changed(make, opened):
    folder = make(INI, {"sky.png": Image.new("RGB", (4, 3), "red")})
    sky(folder).paste("green", (0, 0, 4, 3))
    assert sky(folder).getpixel((0, 0)) == (255, 0, 0, 255) and len(opened) == 1
    Image.new("RGB", (4, 3), "blue").save(folder / "sky.png")
    assert sky(folder).getpixel((0, 0)) == (0, 0, 255, 255) and len(opened) == 2


def test_many_saves_of_one_picture_push_out_its_old_versions_and_no_other(make, opened):
    folder = make(INI + "title = title.png\n", {"title.png": Image.new("RGB", (4, 3), "teal")})
    for red in range(50):
        Image.new("RGB", (4, 3), (red, 0, 0)).save(folder / "sky.png")
        load_theme(folder)
    assert len(opened) == 51 and len(images._remembered) < 50


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize(
    ("mode", "clear"),
    [*((mode, None) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")), ("P", 3), ("L", 99)],
)
def test_a_large_picture_is_as_if_it_were_rgba_from_the_start(make, mode, clear, orientation):
    noise = np.random.default_rng(0).integers(0, 256, (41, 43, 4), np.uint8)
    picture = Image.fromarray(noise if "A" in mode else noise[..., :3]).convert(mode)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    folder = make(INI)
    options = {} if clear is None else {"transparency": clear}
    large = picture.resize((1031, 1027), Image.Resampling.NEAREST)
    large.save(folder / "sky.png", exif=exif, **options)
    with Image.open(folder / "sky.png") as file:
        expected = ImageOps.exif_transpose(file).convert("RGBA").reduce(2)
    assert np.array_equal(sky(folder), expected)
