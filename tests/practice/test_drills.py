import pytest

from stackwell.engine.cells import JOIN_DOWN, JOIN_LEFT, JOIN_RIGHT, JOIN_UP, JOINS
from stackwell.engine.handling import Handling
from stackwell.engine.text import run_keys, summary
from stackwell.practice.boards import DRILLS, EMPTY, Board, check
from stackwell.practice.run import Run

# A solution and a near miss for each drill, a piece at a time.
PLAYS = {
    "SPIN DOUBLE": ("cw sink cw", "cw sink"),
    "BUILD A SPIN": ("right, ccw left sink ccw", "right right right right, ccw left sink ccw"),
    "SPIN TRIPLE": ("sink left left cw", "sink left left"),
    "S TWIST": ("cw left sink cw", "cw left"),
    "PERFECT THREE": (
        "cw right right, hold ccw right right right right right, right right right",
        "cw right right, right right right, ccw right right right right right",
    ),
    "PERFECT FOUR": (
        "hold left left left, flip left left left, left left left, flip left",
        "flip left left left, left left left, left left left, flip left",
    ),
    "FOUR WIDE": (
        "hold ccw right right, , , flip, hold flip right, ccw",
        "hold ccw right right, , , flip, hold flip right, left left left",
    ),
    "SPLIT ROWS": ("left, ccw right right right right right", "left, right right right right"),
    "GOLD SQUARE": (", cw left, ccw right right, flip right", ", cw left, ccw right right, right"),
    "SILVER SQUARE": (
        "left left, hold cw left left left left, flip left left",
        "left left, hold cw left left left left, left left",
    ),
}


def play(run, script):
    for keys in script.split(","):
        assert not run.solved and not run.failed
        run_keys(run.game, keys + " drop 20")
        run.note(run.game.events)
        run.game.events = 0
    return run.solved, run.failed


@pytest.mark.parametrize("gravity", [False, True])
@pytest.mark.parametrize("board", DRILLS, ids=lambda board: board.name)
def test_each_drill_can_be_solved_and_failed(board, gravity):
    check(board)
    solution, miss = PLAYS[board.name]
    run = Run(board, Handling(), 1, gravity)
    assert play(run, miss) == (False, True)
    run.reset()
    assert play(run, solution) == (True, False)
    while run.undo():
        assert not run.solved
    assert play(run, solution) == (True, False)


@pytest.mark.parametrize(
    ("field", "queue", "goal", "count", "keys"),
    [
        ("XXX...XXXX/XXXX.XXXXX", "T", "spin", 2, "flip"),  # two lines, but no spin
        ("XXXX..XXXX/XXXX..XXXX", "O", "split", 2, ""),  # two lines, but neighbours
        ("X........./XXX....XXX", "I", "perfect", 1, ""),
        ("...IIII...", "III", "silver", 1, ",,"),  # gold
    ],
)
def test_a_goal_is_not_met_by_its_lookalike(field, queue, goal, count, keys):
    run = Run(Board("A", "", field, queue, goal, count), Handling(), 1, False)
    assert play(run, keys) == (False, True)
    assert run.game.score.lines or run.game.mechanic.gold


def test_a_drill_deals_nothing_beyond_its_queue():
    run = Run(Board("A", "", "", "TO", "lines", 1), Handling(), 1, False)
    assert [shape.poses[0].cells for shape in run.game.queue.coming[1:]] == [b""] * 4
    run_keys(run.game, "drop hold")
    assert (summary(run.game)["piece"], run.game.held) == ("O", None)
    run.reset()
    run_keys(run.game, "hold drop hold")
    assert (summary(run.game)["piece"], run.game.held) == ("T", None)
    assert play(run, "") == (False, True)


def test_without_a_goal_the_dealer_goes_on():
    run = Run(Board("A", "", "", "T"), Handling(), 1, False)
    assert play(run, "left, right, ") == (False, False)


def test_without_gravity_a_piece_waits_but_can_be_lowered():
    game = Run(EMPTY, Handling(), 1, False).game
    top = game.piece.y
    assert max(y for _, y in summary(game)["cells"]) < game.rules.height
    run_keys(game, "600")
    assert game.piece.y == top
    run_keys(game, "down+ 9 down- 600")
    assert game.piece.y == top - 4
    run_keys(game, "down+ 600 " + "left right " * 20 + "600")
    assert (game.piece.y, game.score.pieces) == (game.piece.floor, 0)


def test_with_gravity_a_piece_locks_by_itself():
    game = Run(EMPTY, Handling(), 1, True).game
    run_keys(game, "1300")
    assert game.score.pieces == 1


def test_cells_of_one_letter_are_joined():
    grid = Board("A", "", "XxO......./XXO.......").grid()
    assert [cell & JOINS for cell in grid.rows[1][:3]] == [JOIN_DOWN, 0, JOIN_DOWN]
    assert [cell & JOINS for cell in grid.rows[0][:3]] == [JOIN_UP | JOIN_RIGHT, JOIN_LEFT, JOIN_UP]
