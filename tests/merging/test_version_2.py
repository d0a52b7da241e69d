"""Version 2 is a promise. The files in tests/saves/version2/ are never written again."""

import json
from pathlib import Path
from zlib import crc32

import pytest

from stackwell.formats.envelope import OPTIONS, unseal
from stackwell.formats.options_file import read_options
from stackwell.practice import drill_file
from stackwell.profile.profile import Profile
from stackwell_host.cli import main
from stackwell_host.merge.kinds import game_in
from stackwell_host.merge.merge import Merge
from stackwell_host.user_data import Folder

FOLDER = Path(__file__).parents[1] / "saves/version2"
# Score, lines, ticks and the well; then pieces and the well after 900 ticks.
GAMES = json.loads((FOLDER / "games.json").read_text())


def played():
    """The data folder of a handheld on which eight games were played, and a ninth paused."""
    return Folder(FOLDER).read(Folder(FOLDER).names())


@pytest.mark.parametrize("mode", GAMES)
def test_a_game_goes_on(mode):
    session = game_in((FOLDER / f"{mode}.sav").read_bytes())
    game = session.game
    found = [game.score.total, game.score.lines, game.ticks, crc32(game.grid.cells)]
    for _ in range(900):
        game.tick()
    assert session.mode == mode and session.ranked
    assert [*found, game.score.pieces, crc32(game.grid.cells)] == GAMES[mode]


@pytest.mark.parametrize("name", [name for name in played() if name.endswith(".replay")])
def test_a_replay_plays_to_its_result(name, capsys):
    assert main(["replay", str(Folder(FOLDER).path / name), "--json"]) == 0
    assert capsys.readouterr().err == ""


def test_the_options_and_a_board_open():
    profile = Profile({})
    read_options(*unseal(played()["options.sav"], OPTIONS), profile)
    assert {"das": 7, "ghost": 0, "soft_drop": 100}.items() <= profile.options.items()
    assert (profile.initials, profile.mode_options[57]) == ("KIM", 20)
    drill = drill_file.unpack(played()["my-quad.board"])
    assert (drill.name, drill.queue, drill.goal, drill.count) == ("MY QUAD", "I", "lines", 4)


def test_a_restore_onto_a_new_handheld_leaves_nothing_out():
    merge = Merge({}, [played()])
    assert sorted(merge.files.values()) == sorted(played().values()) and not merge.remarks
