"""A saved game that cannot have its place waits for it, and keeps no other from being saved."""

import pytest

from stackwell.formats.envelope import GAME, counted, seal, unseal
from stackwell.formats.game_writer import write_game
from stackwell_host.merge.kinds import game_in
from stackwell_host.user_data import Folder
from tests.lifecycle.conftest import switch_on  # noqa: F401
from tests.merging.test_version_2 import FOLDER
from tests.saves.games import sealed

# ruff: noqa: F811
ULTRA = (FOLDER / "ultra.sav").read_bytes()
_VERSION_3 = b"".join(write_game(game_in(ULTRA)))
BY_NUMBER = sealed(GAME, 2, b"\xc8" + unseal(ULTRA, GAME)[1][1:])
BY_NAME = seal(GAME, _VERSION_3[:4], b"\xff", counted("B", b"tide"), _VERSION_3[5:])


@pytest.mark.parametrize(
    ("save", "notice"),
    [(BY_NUMBER, "GAME: FROM NEWER VERSION"), (BY_NAME, "GAME: NEEDS MODE TIDE")],
    ids=["by number", "by name"],
)
def test_a_game_of_a_missing_mode_is_kept_and_play_saves_as_usual(
    tmp_path, switch_on, save, notice
):
    Folder(tmp_path).write({"game0.sav": save})
    device = switch_on()
    device.run(100)
    assert notice in device.text()
    device.start()
    device.play(1)
    device.quit()
    device = switch_on()
    assert device.go_on().score.pieces == 1 and device.files()["game0.2.sav"] == save


def test_a_game_that_waits_comes_back_once_its_place_is_empty(tmp_path, switch_on):
    dig = (FOLDER / "dig.sav").read_bytes()
    waiting = {"game0.2.sav": BY_NAME, "game0.3.sav": ULTRA, "game1.2.sav": ULTRA}
    Folder(tmp_path).write(waiting | {"game1.sav": dig})
    device = switch_on()
    assert "CONTINUE ULTRA" in device.text()
    device.choose("FILES", "1  DIG", "DELETE", "DELETE")
    assert "1  ULTRA" in device.text()
    assert device.files() == {"game0.2.sav": BY_NAME, "game0.sav": ULTRA, "game1.sav": ULTRA}
