import random
from pathlib import Path

import pytest

from stackwell.engine.text import run_keys
from stackwell.formats.envelope import Damaged, Newer, seal
from stackwell.practice import drill_file
from stackwell.practice.drill import Drill
from stackwell.practice.drills import DRILLS, EMPTY
from stackwell_host.drills.solver import solve
from tests.practice.test_drills import start
from tests.saves.games import sealed

SAMPLE = Path(__file__).parent / "samples" / "slot.board"


def test_the_sample_of_version_2_keeps_playing():
    drill = drill_file.unpack(SAMPLE.with_name("opener.board").read_bytes())
    assert (drill.queue, drill.hold, drill.solution) == ("OI", "J", "I000 J040 O080")
    assert solve(drill).won


def test_the_sample_of_version_1_keeps_playing():
    drill = drill_file.unpack(SAMPLE.read_bytes())
    assert (drill.name, drill.queue, drill.goal, drill.count) == ("SLOT", "TI", "spin", 2)
    game = start(drill)
    run_keys(game, "cw sink cw drop")
    assert game.won


def test_drills_survive_their_file_up_to_the_limits():
    largest = Drill("N" * 16, "H" * 28, "/".join(["X" * 10] * 20), "T" * 99, "targets", 50)
    largest.solution, largest.hold = " ".join(["T0019"] * 50), "I"
    for drill in (EMPTY, largest, *DRILLS):
        assert vars(drill_file.unpack(drill_file.pack(drill))) == vars(drill)


def test_damage_is_told_from_a_later_version():
    data = SAMPLE.read_bytes()
    for size in range(len(data)):
        with pytest.raises(Damaged):
            drill_file.unpack(data[:size])
    with pytest.raises(Newer):
        drill_file.unpack(sealed(b"SWPB", 99, b""))


def fuzzed(count):
    chance = random.Random(8)
    for _ in range(count):
        payload = bytearray(drill_file.pack(chance.choice(DRILLS))[6:-4])
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(payload) + 1)
            new = chance.choice(
                [b"X", b"g", b".", b"/", b"\n", b"0", b"9", b" ", b"", chance.randbytes(1)]
            )
            payload[at : at + chance.choice([1, 1, 1, 0, 11])] = new
        yield seal(b"SWPB", payload)


def test_whatever_the_reader_accepts_can_be_played_on_both_pythons(micropython, tmp_path):
    files, verdicts = list(fuzzed(500)), ""
    for data in files:
        try:
            drill = drill_file.unpack(data)
        except Damaged:
            verdicts += "n"
            continue
        game = start(drill, gravity=True, shuffled=True)
        run_keys(game, "hold drop 30 drop")
        assert game.undo() or not game.score.pieces
        verdicts += "y"
    assert 50 < verdicts.count("y") < 450
    (tmp_path / "files").write_text("\n".join(data.hex() for data in files))
    script = """
import binascii, sys
from stackwell.practice import drill_file
for line in open(sys.argv[1]):
    try:
        drill_file.unpack(binascii.unhexlify(line.strip())).target_table()
        print("y", end="")
    except drill_file.Damaged:
        print("n", end="")
"""
    assert micropython(script, str(tmp_path / "files")) == verdicts
