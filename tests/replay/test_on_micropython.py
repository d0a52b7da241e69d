import json
from pathlib import Path

from stackwell.engine.modes import MODES
from stackwell.replay.recorder import Recorder
from tests.replay.player import Player
from tests.replay.test_file import RESULTS, SAMPLES

PLAYER = (Path(__file__).parent / "player.py").read_text()

PLAY = """
import gc, json, sys
from stackwell.engine.text import summary
from stackwell.formats import replay_file
from stackwell.replay.playback import Playback

def measure(playback):
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    while not playback.finished:
        playback.step()
    return gc.mem_alloc() - before

for path in sys.argv[1:]:
    replay = replay_file.unpack(open(path, "rb").read())
    playback = Playback(replay)
    allocated = measure(playback)
    gc.enable()
    game = playback.game
    print(json.dumps([allocated, replay_file.state_hash(game) == replay.state, summary(game)]))
"""

RECORD = """
import binascii
for mode in sorted(MODES):
    player = Player(mode, seed=0x3FFFFFF0).play(10)
    player.recorder = Recorder(player.game, bytes(player.recorder.dump()))
    player.mash(200)
    print(binascii.hexlify(player.pack()).decode())
"""

FILL = """
import gc
def fill(recorder):
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    for i in range(9000):
        recorder.clock += (0, 3, 40, 2000)[i & 3]
        recorder.press(i & 7)
        recorder.release(i & 7)
        recorder.note_handling()
    return gc.mem_alloc() - before
recorder = Player("marathon").recorder
print(fill(recorder), recorder.cut)
"""


def test_the_samples_end_the_same_and_play_without_allocating(micropython):
    output = micropython(PLAY, *[str(SAMPLES / f"{mode}.replay") for mode in RESULTS])
    assert list(map(json.loads, output.splitlines())) == [[0, True, RESULTS[m]] for m in RESULTS]


def test_both_pythons_write_the_same_files(micropython, capsys):
    exec(RECORD, {"MODES": MODES, "Player": Player, "Recorder": Recorder})
    assert micropython(PLAYER + RECORD) == capsys.readouterr().out


def test_recording_allocates_nothing_even_past_the_limit(micropython):
    assert micropython(PLAYER + FILL) == "0 True\n"
