"""`theme check` names the text that cannot be read."""

import pytest
from PIL import Image

from stackwell_host.cli import main
from stackwell_host.themes.folder import BUILT_IN
from stackwell_host.themes.legibility import contrast, unreadable_text
from stackwell_host.themes.reader import load_theme


def test_contrast_is_wcag_s():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (0x76, 0x76, 0x76)) == pytest.approx(4.54, abs=0.005)


def test_check_names_the_light_text_on_a_white_theme(make, capsys):
    assert main(["theme", "check", str(make("[colours]\npanel = white"))]) == 0
    warnings = [line for line in capsys.readouterr().out.splitlines() if "Warning" in line]
    assert [line.split()[2] for line in warnings] == ["text", "dim", "accent"]
    assert "cannot be read on panel: #f0f2ff on #ffffff has a contrast of 1.1" in warnings[0]


def test_a_fault_is_named_once_at_the_stage_that_brings_it(make):
    ini = "[stage a]\nlevel = 5\naccent = #303030\n[stage b]\nlevel = 9\nline = red"
    warnings = unreadable_text(load_theme(make(ini)))
    assert len(warnings) == 3 and all("from level 5" in warning for warning in warnings)


@pytest.mark.parametrize(("opacity", "on_panel"), [("10%", True), ("90%", False)])
def test_a_picture_is_the_ground_where_it_shows(make, opacity, on_panel):
    ini = f"[background]\npicture = snow.png\npanel_opacity = {opacity}"
    theme = load_theme(make(ini, {"snow.png": Image.new("RGB", (4, 4), "white")}))
    warnings = " ".join(unreadable_text(theme))
    assert "read on snow.png" in warnings and ("on panel over snow.png" in warnings) == on_panel


@pytest.mark.parametrize("name", sorted(folder.name for folder in BUILT_IN.iterdir()))
def test_the_built_in_themes_can_be_read(name):
    assert unreadable_text(load_theme(BUILT_IN / name)) == []
