"""The committed data modules, and what the game relies on in them."""

import string

import pytest

from stackwell.assets import tunes
from stackwell.assets.font_data import LARGE, SMALL
from stackwell.sound import effects
from stackwell_host.assets.font import CODES, PLACEHOLDER, unpack_font
from stackwell_host.assets.rtttl import WHOLE_NOTE, parse
from tools import assets

TUNE_FILES = sorted(assets.ROOT.glob("assets/sound/tunes/*.rtttl"))
both_fonts = pytest.mark.parametrize("font", [LARGE, SMALL], ids=["large", "small"])


def test_modules_match_their_sources():
    for path, text in assets.generate().items():
        assert path.read_text(encoding="utf-8") == text, "run: python -m tools.assets"


@pytest.mark.parametrize(
    ("font", "height", "widest", "digit", "stop"),
    [(LARGE, 10, 8, 8, 3), (SMALL, 7, 6, 5, 2)],
    ids=["large", "small"],
)
def test_font_metrics(font, height, widest, digit, stop):
    glyphs = unpack_font(font)
    assert font[0] == height
    assert len(font) == 2 + len(CODES) * (1 + height)
    assert max(glyph.advance for glyph in glyphs.values()) == widest
    assert {glyphs[ord(c)].advance for c in string.digits} == {digit}
    assert {glyphs[ord(c)].advance for c in ":."} == {stop}


@both_fonts
def test_glyphs_differ_except_in_case(font):
    glyphs = unpack_font(font)
    for letter in string.ascii_lowercase:
        assert glyphs.pop(ord(letter)) == glyphs[ord(letter.upper())]
    del glyphs[ord("*")]  # it is the star, which text can then spell
    assert len({glyph.rows for glyph in glyphs.values()}) == len(glyphs)
    assert any(glyphs[PLACEHOLDER].rows)


@both_fonts
def test_glyphs_never_touch(font):
    for glyph in unpack_font(font).values():
        assert max(glyph.rows) < 1 << (glyph.advance - 1)


def test_tunes_have_short_names():
    assert len(tunes.TUNES) == len(tunes.NAMES) == len(TUNE_FILES) >= 3
    assert all(name.isupper() and len(name) <= 8 for name in tunes.NAMES)


@pytest.mark.parametrize("path", TUNE_FILES, ids=lambda path: path.stem)
def test_tunes_are_whole_bars_and_last_half_a_minute(path):
    heading, *bars = path.read_text(encoding="utf-8").split()
    (bar,) = {sum(note.length for note in parse(heading + bar).notes) for bar in bars}
    quarters = 4 * len(bars) * bar / WHOLE_NOTE
    assert 60 * quarters / parse(heading + bars[0]).tempo >= 30


def test_greater_events_have_greater_effects():
    ranked = [effects.MOVE, effects.LOCK, effects.DROP, *effects.CLEARS, effects.GAME_OVER]
    priorities = [effect[0] for effect in ranked]
    assert priorities == sorted(set(priorities))
