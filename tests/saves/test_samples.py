"""Version 1 is a promise. The files in version1/ are never written again."""

from pathlib import Path
from zlib import crc32

import pytest

from stackwell.controls.actions import PAUSE
from stackwell.profile.records import results_in
from tests.saves.games import mode_option

FOLDER = Path(__file__).with_name("version1")

# Arguments, phase, score, lines, ticks and the well; then pieces and the well after 900 ticks.
GAMES = {
    "marathon": ([9, 150], 2, 3020, 2, 28, 2955010256, 20, 908058809),
    "sprint": ([40], 2, 451, 2, 35, 3334025232, 7, 3334025232),
    "ultra": ([], 2, 453, 2, 51, 3174551486, 19, 175733397),
    "dig": ([18], 2, 439, 2, 28, 1885168204, 17, 2085694660),
    "squares": ([0], 2, 2, 2, 30, 538167952, 6, 538167952),
    "classic": ([16], 2, 1806, 2, 280, 855462816, 16, 1033102591),
    "custom": ([6, 16, 1, 1, 1, 1, 0, 0, 1], 2, 820, 4, 60, 3211227069, 9, 200040536),
}


def samples():
    """A full data folder."""
    names = {"options.sav": "options", "records.sav": "records"}
    names |= {
        f"game{i}.sav": mode for i, mode in enumerate(("dig", "squares", "classic", "custom"))
    }
    return {name: (FOLDER / f"{source}.sav").read_bytes() for name, source in names.items()}


@pytest.mark.parametrize("mode", GAMES)
def test_a_version_1_game_goes_on(shelf, mode):
    shelf.put("game1.sav", (FOLDER / f"{mode}.sav").read_bytes())
    session = shelf.boot().load_game(1)
    game = session.game
    found = (session.arguments, game.phase, game.score.total, game.score.lines, game.ticks)
    found += (crc32(game.grid.cells),)
    for _ in range(900):
        game.tick()
    assert (session.mode, (*found, game.score.pieces, crc32(game.grid.cells))) == (
        mode,
        GAMES[mode],
    )


def test_a_version_1_profile_opens(shelf):
    for name, content in samples().items():
        shelf.put(name, content)
    store = shelf.boot()
    store.load_options()
    store.load_records()
    profile = store.profile
    assert {"das": 7, "arr": 0, "mode": 3, "practice.hint": 1}.items() <= profile.options.items()
    assert mode_option("custom.fall_ms").value_in(profile.mode_options) == 2000
    assert (profile.theme, profile.initials) == ("dusk", "ZOE")
    gestures = profile.keymap.gestures
    assert [*gestures[:8], gestures[PAUSE]] == [2, 3, 1, 20, 4, 8, 5, 6, 7]
    assert profile.totals[:7] == [12, 3456, 7890, 2345, 67, 8, 1]
    results = [
        (number, result.score, result.ticks, result.lines, result.initials)
        for number, rows in profile.tables.items()
        for result in results_in(rows)
    ]
    assert results == [
        (0, 123456, 20000, 150, "ZOE"),
        (0, 500, 900, 4, "AL "),
        (2, 9000, 4321, 40, "KIM"),
    ]
