"""A mistake gets one line with its file, line and value, and the mend."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from stackwell_host.errors import UserError
from stackwell_host.themes import library
from stackwell_host.themes.folder import MAX_IMAGE_BYTES, MAX_TEXT_BYTES
from stackwell_host.themes.settings import KEYS
from tests.themes.compiled import Compiled

FILES = {
    "sky.png": Image.new("RGB", (30, 10)),
    "text.png": "not a picture",
    "tall.txt": "A\n" + "#\n" * 11,
    "wide.txt": "I\n#####\n",
}


def complaint(folder):
    with pytest.raises(UserError) as caught:
        Compiled(folder)
    assert str(caught.value).isprintable()
    return str(caught.value)


@pytest.mark.parametrize(
    ("section", "line", "mend"),
    [
        ("colours", "backgrond = red", "did you mean background?"),
        ("colours", "gap = 1", "move it to [blocks]"),
        ("colours", "text = oragne", "did you mean orange?"),
        ("colours", "text = #ff88000", "write #ff8800"),
        ("colours", "text = 256, 0, 0", "between 0 and 255"),
        ("colours", "text = #ff880080", "cannot be see-through"),
        ("colours", "text red", "write key = value"),
        ("blocks", "gap = 4", "from 0 to 3"),
        ("blocks", "rim = maybe", "yes or no"),
        ("blocks", "corners = sharp", "round or square"),
        ("blocks", "ghost_opacity = 50", "as in 50%"),
        ("blocks", "pick = random", "add tiles"),
        ("blocks", "tiles = sky.png", "1, 7, 10 or 13 square tiles"),
        ("background", "picture = skye.png", "did you mean sky.png?"),
        ("background", "picture = text.png", "save it as PNG or JPEG"),
        ("background", "picture = .", "is not a file"),
        ("background", "picture = sky.png/a.png", "is not a folder"),
        ("font", "large = sky.png", "16 equal boxes across"),
        ("font", "large = tall.txt", "keep it to 10"),
        ("font", "large = wide.txt", "narrow I to 4"),
        ("music", "air = d=4:c,x", "note 2, 'x'"),
        ("effects", "quads = c", "did you mean quad?"),
        ("stage", "level = 100", "from 0 to 99"),
    ],
)
def test_a_wrong_line(make, section, line, mend):
    folder = make(f"; mine\r\n\r\n[{section}]\r\n{line}\r\n", FILES)
    message = complaint(folder)
    assert message.startswith(f"{folder / 'theme.ini'}, line 4: {line}: ") and mend in message


@pytest.mark.parametrize(
    ("ini", "expected"),
    [
        ("[colurs]", "line 1: [colurs]: unknown section; did you mean colours?"),
        ("name = A", "line 1: name = A: is in no section"),
        ("[colours]\nI = #ff0000\ni = #ffff00", "line 3: i = #ffff00: is already set on line 2"),
        ("[stage two]\nline = red", "line 1: [stage two]: has no level"),
        ("[stage]\nlevel = 3\n[stage]\nlevel = 3", "line 4: level = 3: another stage"),
        ("[music]\nair = c\n[stage]\nlevel = 3\ntune = aire", "did you mean air?"),
        ("".join(f"[stage]\nlevel = {n}\n" for n in range(2, 10)), "line 16: level = 9: too many"),
        ("[music]\n" + "".join(f"t{n} = c\n" for n in range(33)), "line 34: t32 = c: too many"),
        ("[music]\n" + "".join(f"t{n} = {'c,d,' * 900}c\n" for n in range(4)), "keep to 12,288"),
        ("\x1b[2J\x00", "line 1: ?[2J?: is in no section"),
        (";" * (MAX_TEXT_BYTES + 1), "keep it to 64 KB"),
    ],
    ids=lambda text: repr(text[:24]),
)
def test_a_wrong_file(make, ini, expected):
    assert expected in complaint(make(ini))


@pytest.mark.parametrize(
    "path", ["../out.png", "..\\out.png", "{outside}", "C:\\out.png", "link.png", "up/out.png"]
)
def test_paths_cannot_leave_the_folder(make, path):
    folder = make("")
    outside = folder.parent / "out.png"
    FILES["sky.png"].save(outside)
    (folder / "link.png").symlink_to(outside)
    (folder / "up").symlink_to(folder.parent)
    (folder / "theme.ini").write_text(f"[background]\npicture = {path.format(outside=outside)}")
    assert "leads out of the theme's folder" in complaint(folder)


def test_a_linked_ini_cannot_leave_the_folder_either(make):
    folder, other = make(""), make("[theme]")
    (folder / "theme.ini").unlink()
    (folder / "theme.ini").symlink_to(other / "theme.ini")
    assert "leads out of the theme's folder" in complaint(folder)


def test_large_pictures_are_refused(make):
    folder = make("[background]\npicture = a.png", {"a.png": Image.new("1", (8000, 7000))})
    assert "50,000,000 pixels" in complaint(folder)
    with (folder / "a.png").open("wb") as file:
        file.truncate(MAX_IMAGE_BYTES + 1)
    assert "keep it to 20 MB" in complaint(folder)


def test_a_picture_that_is_cut_short(make):
    folder = make("[background]\npicture = a.png", {"a.png": Image.effect_noise((64, 64), 50)})
    (folder / "a.png").write_bytes((folder / "a.png").read_bytes()[:2000])
    assert "is damaged" in complaint(folder)


def test_no_theme(tmp_path):
    assert "stackwell theme new" in complaint(tmp_path)


def test_folder_names_give_safe_and_distinct_device_paths():
    names = ["lanterns", "..", "a'); b('", "ночь", "день", "x" * 200, "x" * 201, "a.b", "a\nb"]
    slugs = {library.user_slug(name) for name in names}
    assert len(slugs) == len(names) and not slugs & set(library.built_in_slugs())
    for slug in slugs:
        assert len(slug) <= 23 and set(slug) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")


def test_any_value_is_understood_or_refused_in_one_line(make):
    folder = make("", FILES)
    keys = [(section, key) for section, keys in KEYS.items() for key in keys[:9] or ("air",)]

    @settings(max_examples=150, derandomize=True, deadline=None, database=None)
    @given(st.sampled_from(keys), st.text("#%,.:;/\\\"'()=-019cpé \0", max_size=8))
    def check(key, value):
        (folder / "theme.ini").write_text("[{}]\n{} = {}".format(*key, value), encoding="utf-8")
        try:
            outcome = Compiled(folder).file[:4].decode()
        except UserError as error:
            outcome = str(error)
        assert outcome == "SWTH" or (outcome.startswith(str(folder)) and outcome.isprintable())

    check()
