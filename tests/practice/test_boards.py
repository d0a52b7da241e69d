import random
from pathlib import Path

import pytest

from stackwell.engine.handling import Handling
from stackwell.engine.text import run_keys
from stackwell.formats.envelope import Damaged, Newer, seal
from stackwell.practice import boards
from stackwell.practice.run import Run
from tests.saves.games import sealed

SAMPLE = Path(__file__).parent / "samples" / "slot.board"


def test_the_sample_keeps_playing():
    board = boards.unpack(SAMPLE.read_bytes())
    assert (board.name, board.queue, board.goal, board.count) == ("SLOT", "TI", "spin", 2)
    run = Run(board, Handling(), 0, False)
    run_keys(run.game, "cw sink cw drop")
    assert run.game.won


def test_boards_survive_their_file_up_to_the_limits():
    largest = boards.Board("N" * 16, "H" * 28, "/".join(["X" * 10] * 20), "T" * 99, "perfect", 9)
    for board in (boards.EMPTY, largest, *boards.DRILLS):
        assert vars(boards.unpack(boards.pack(board))) == vars(board)


def test_damage_is_told_from_a_later_version():
    data = SAMPLE.read_bytes()
    for size in range(len(data)):
        with pytest.raises(Damaged):
            boards.unpack(data[:size])
    with pytest.raises(Newer):
        boards.unpack(sealed(b"SWPB", 99, b""))


def fuzzed(count):
    chance = random.Random(8)
    for _ in range(count):
        payload = bytearray(boards.pack(chance.choice(boards.DRILLS))[6:-4])
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(payload) + 1)
            new = chance.choice([b"X", b"g", b".", b"/", b"\n", b"0", b"", chance.randbytes(1)])
            payload[at : at + chance.choice([1, 1, 1, 0, 11])] = new
        yield seal(b"SWPB", payload)


def test_whatever_the_reader_accepts_can_be_played_on_both_pythons(micropython, tmp_path):
    files, verdicts = list(fuzzed(500)), ""
    for data in files:
        try:
            board = boards.unpack(data)
        except Damaged:
            verdicts += "n"
            continue
        run = Run(board, Handling(), 0, True)
        run_keys(run.game, "hold drop 30 drop")
        assert run.undo()
        verdicts += "y"
    assert 50 < verdicts.count("y") < 450
    (tmp_path / "files").write_text("\n".join(data.hex() for data in files))
    script = """
import binascii, sys
from stackwell.practice import boards
for line in open(sys.argv[1]):
    try:
        boards.unpack(binascii.unhexlify(line.strip())).grid()
        print("y", end="")
    except boards.Damaged:
        print("n", end="")
"""
    assert micropython(script, str(tmp_path / "files")) == verdicts
