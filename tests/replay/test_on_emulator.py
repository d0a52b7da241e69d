import json

import pytest

from stackwell.engine.text import summary
from stackwell.formats import replay_file
from stackwell_host.boards import DEFAULT_BOARD, load_board
from stackwell_host.build.game import compile_module, sources
from stackwell_host.replays.files import difference, rerun
from tests.replay.test_on_micropython import PLAY, PLAYER
from tests.support.emulator import Handheld

pytestmark = [pytest.mark.emulator, pytest.mark.long]

# The heap is locked for the mashing: only a 32-bit chip shows an integer that outgrows 2^30.
RECORD = """
import gc, micropython
gc.threshold(8000)  # or the unlinked modules leave no room for the recording
from player import Player, Recorder
player = Player("marathon", [3, 150], seed=0x3FFFFFF0).play(12)
player.recorder = Recorder(player.game, bytes(player.recorder.dump()), player.recorder._buffer)
player.game.handling.das = 20
player.recorder.note_handling()
def mash():
    micropython.heap_lock()
    for i in range(60):
        player.tap(i * 5 & 7, i % 19)
    micropython.heap_unlock()
mash()
with open("game.replay", "wb") as out:
    out.write(player.pack())
"""


def test_a_game_on_the_rp2040_ends_the_same_on_both_pythons(micropython, tmp_path):
    # As written, for the player imports constants. tests/emulated plays the shrunk build.
    files = {
        f"lib/{path}.mpy": compile_module(path, text)
        for path, text in sources().items()
        if path.startswith("stackwell/")
    }
    files["player.mpy"] = compile_module("player.py", PLAYER.encode())
    handheld = Handheld(load_board(DEFAULT_BOARD), files)
    handheld.run(500)
    handheld.interrupt()
    handheld.repl(RECORD, limit=10_000)
    path = tmp_path / "game.replay"
    path.write_bytes(handheld.files()["game.replay"])

    replay = replay_file.unpack(path.read_bytes())
    game = rerun(replay)
    assert replay.lines and replay.pieces > 15 and not replay.cut
    assert difference(replay, game) is None
    assert json.loads(micropython(PLAY, str(path))) == [0, True, summary(game)]
