"""The name in the game's own font, as an SVG path."""

from pathlib import Path

from stackwell_host.assets.font import read_sheet

FONT = Path(__file__).parents[2] / "assets" / "fonts" / "large.txt"


def logo() -> str:
    glyphs = read_sheet(FONT.read_text(encoding="utf-8"), str(FONT))
    paths, left = [], 0
    for word, colour in ("STACK", "#f0f2ff"), ("WELL", "#ffce5c"):
        pixels = []
        for glyph in (glyphs[ord(letter)] for letter in word):
            for y, row in enumerate(glyph.rows):
                pixels += [f"M{left + x} {y}h1v1h-1z" for x in range(8) if row >> x & 1]
            left += glyph.advance
        paths.append(f'<path fill="{colour}" d="{"".join(pixels)}"/>')
    size = f"0 0 {left - 1} {len(glyph.rows)}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}" shape-rendering="crispEdges">'
        f"{''.join(paths)}</svg>"
    )
