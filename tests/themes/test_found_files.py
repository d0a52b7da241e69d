"""Tunes, fonts and photographs that were not made for a theme."""

import io
import random

import pytest
from PIL import ExifTags, Image, ImageFont

from stackwell_host.assets.font import unpack_font
from stackwell_host.cli import main
from stackwell_host.errors import UserError
from stackwell_host.themes import fonts
from stackwell_host.themes.reader import load_theme
from stackwell_host.themes.report import describe
from tests.themes.made_fonts import LETTERS, bitmap_font, outline_font

TUNES = {
    "one to a line": "One:d=4:c,d\nTwo Step:b=90:e\n:b=120:f",
    "blank lines": "\r\nOne:d=4:c,d,\r\n\r\nTwo Step:b=90BPM:e;\r\n\r\nTwo Step:b=120:f\r\n",
    "over lines": "One:\nd=4,\no=6:\nc,\nd\nTwo Step\n:b=90:\ne\nb=120:\nf",
    "comments": "# From: a friend\nOne::c,d\n// next, a dance\nTwo Step:b=90:e\nAny:b=120:f",
}
OUTLINES = ImageFont.load_default(10).font_bytes  # Pillow's own TrueType font


@pytest.mark.parametrize("layout", TUNES)
def test_every_tune_of_a_file_is_listed(make, layout):
    ini = "[music]\nall = a.txt\n[stage]\nlevel = 2\ntune = two step"
    theme = load_theme(make(ini, {"a.txt": TUNES[layout]}))
    assert "all = b=63:4c6,4d6\ntwo_step = b=90:4e6\nall_2 = b=120:4f6\n" in describe(theme)
    assert theme.stages[1].tune == "two_step"


@pytest.mark.parametrize(
    ("setting", "text", "cause"),
    [
        ("[music]\nall", "a::c\nb::c,q\nc::c", "tune 2: note 2"),
        ("[music]\nall", "a::c\n" * 33, "with 33 in this file; keep to 32"),
        ("[effects]\nquad", "a::c\nb::c", "holds 2 tunes"),
    ],
)
def test_no_tune_is_dropped_in_silence(make, setting, text, cause):
    with pytest.raises(UserError, match=cause):
        load_theme(make(f"{setting} = a.txt", {"a.txt": text}))


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.MID", "is a MIDI file"), ("a.mp3", "is a recording"), ("a", "is not a text file")],
)
def test_music_that_is_not_rtttl_is_named(make, name, cause):
    midi = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x08\0\x90\x3c\x40\x60\xff\x2f\0"
    with pytest.raises(UserError, match=f"{cause}; a tune is RTTTL"):
        load_theme(make(f"[music]\nair = {name}", {name: midi}))


def test_a_tune_of_very_many_lines_is_refused(make):
    with pytest.raises(UserError, match=r"line 2: .*20000 notes; keep to 2000"):
        load_theme(make("[music]\nair = b=90:\n" + "c,\n" * 20_000))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.ttf", outline_font()),
        ("a.ttf", bitmap_font(1)),
        ("a.otb", bitmap_font(1)),
    ],
    ids=["outlines", "bitmaps", "otb"],
)
def test_a_font_gives_just_the_letters_that_it_has(make, name, content):
    """Its D is the same box as it draws for a letter that it lacks."""
    font = load_theme(make(f"[font]\nsmall = {name}", {name: content})).fonts["small"]
    assert "E" in font.lacking and not set(LETTERS) & set(font.lacking)
    for letter, art in LETTERS.items():
        rows = unpack_font(font.packed)[ord(letter)].rows
        assert ["".join(".#"[row >> x & 1] for x in range(4)) for row in rows] == art


def test_bitmaps_that_are_too_high_are_squeezed(make):
    font = load_theme(make("[font]\nlarge = a.otb", {"a.otb": bitmap_font(2)})).fonts["large"]
    *stem, _, foot = unpack_font(font.packed)[ord("L")].rows
    assert len(stem) == 8 and set(stem) == {0b11} and foot > 0b1111


@pytest.mark.parametrize(
    ("content", "cause"),
    [(outline_font("D"), "no Latin capitals"), (bitmap_font(3), "capitals of 14 pixels or less")],
    ids=["no capitals", "far too large"],
)
def test_a_font_that_cannot_serve_is_named(make, content, cause):
    with pytest.raises(UserError, match=cause):
        load_theme(make("[font]\nsmall = a.ttf", {"a.ttf": content}))


@pytest.mark.parametrize("size", fonts.DEFAULTS)
def test_a_font_file_is_drawn_to_fit(make, size):
    font = load_theme(make(f"[font]\n{size} = a.TTF", {"a.TTF": OUTLINES})).fonts[size]
    glyphs, default = unpack_font(font.packed), unpack_font(fonts.DEFAULTS[size])
    assert not font.lacking
    assert all(glyphs[code].advance <= default[code].advance for code in default)
    assert len({glyphs[code] for code in b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"}) == 26
    *stem, foot = glyphs[ord("L")].rows.strip(b"\0")
    assert len(stem) + 1 >= fonts.DEFAULTS[size][0] - 1  # a font's heights may skip one
    assert all(row & 1 and row < foot for row in stem)
    assert not any(glyphs[ord(".")].rows[:4])


@pytest.mark.parametrize("content", [b"", b"not a font", OUTLINES[:2000]], ids=len)
def test_a_damaged_font_is_named(make, content):
    with pytest.raises(UserError, match=r"a\.otf: .*is damaged"):
        load_theme(make("[font]\nlarge = a.otf", {"a.otf": content}))


def photograph(kind, spoil):
    """4 by 2, to be turned on its side."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "a camera"
    file = io.BytesIO()
    Image.new("RGB", (4, 2)).save(file, kind, exif=spoil(exif.tobytes()))
    return file.getvalue()


def size_of(make, content):
    return load_theme(make("[background]\npicture = p", {"p": content})).title.image.size


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_with_damaged_exif_is_used(make, kind):
    chance = random.Random(2)

    def text_for_a_number(exif):
        assert b"\x01\x0f\0\x02" in exif
        return exif.replace(b"\x01\x0f\0\x02", b"\x01\x1e\0\x02")  # Make becomes XPosition

    def any_byte(exif):
        at = chance.randrange(6, len(exif))
        return exif[:at] + chance.randbytes(1) + exif[at + 1 :]

    assert size_of(make, photograph(kind, text_for_a_number)) == (2, 4)
    assert {size_of(make, photograph(kind, any_byte)) for _ in range(60)} == {(2, 4), (4, 2)}


def test_a_screenshot_does_not_replace_a_picture_of_its_theme(make, capsys):
    picture = Image.new("RGB", (4, 2))
    folder = make("[background]\npicture = sky.png", {"sky.png": picture, "shot.png": picture})
    play = ["play", "--headless", "--ticks", "0", "--theme", str(folder), "--screenshot"]
    assert main([*play, str(folder / "sky.png")]) == 1
    assert "this command reads it" in capsys.readouterr().err
    assert main([*play, str(folder / "shot.png")]) == 0
