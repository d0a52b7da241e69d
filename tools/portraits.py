"""The opponents' portraits, as the data of `stackwell.assets.portraits`."""

import itertools

from PIL import ImageColor

from stackwell_host.assets.inks import rgb565
from tools.looks import ART


def _blocks() -> list[list[str]]:
    lines = (ART / "portraits.txt").read_text(encoding="utf-8").splitlines()
    text = "\n".join(line for line in lines if not line.startswith("//"))
    return [block.split("\n") for block in text.strip().split("\n\n")]


def colours() -> list[int]:
    return [rgb565(ImageColor.getrgb(line.split()[1])[:3]) for line in _blocks()[0]]


def runs() -> list[bytes]:
    """For each portrait, a byte for each run of pixels in a row: colour << 4 | length - 1."""
    palette, *portraits = _blocks()
    letters = [line[0] for line in palette]
    return [
        bytes(
            letters.index(letter) << 4 | len(list(run)) - 1
            for row in rows
            for letter, run in itertools.groupby(row)
        )
        for rows in portraits
    ]
