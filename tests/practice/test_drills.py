import pytest

from stackwell.engine.cells import JOIN_DOWN, JOIN_LEFT, JOIN_RIGHT, JOIN_UP, JOINS
from stackwell.engine.game import OVER
from stackwell.engine.handling import Handling
from stackwell.engine.text import run_keys, summary
from stackwell.practice.drill import Drill
from stackwell.practice.drill_file import check
from stackwell.practice.drills import DRILLS, EMPTY
from stackwell.practice.rewind import RewindableGame
from stackwell.replay.recorder import BUFFER_SIZE
from stackwell_host.drills.solver import QUARTER_TURNS, follow_hint

BY_NAME = {drill.name: drill for drill in DRILLS}
SOLVED, MISSED, PLAYING = (True, False), (False, True), (False, False)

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


def start(drill, seed=1, **options):
    return RewindableGame(drill, Handling(), seed, bytearray(BUFFER_SIZE), **options)


def play(game, script):
    for keys in script.split(","):
        run_keys(game, keys + " drop 20")
    return game.won, game.phase == OVER and not game.won


@pytest.mark.parametrize("gravity", [False, True])
@pytest.mark.parametrize("name", PLAYS)
def test_each_drill_can_be_solved_and_failed(name, gravity):
    solution, miss = PLAYS[name]
    game = start(BY_NAME[name], gravity=gravity)
    assert play(game, miss) == MISSED
    game.reset()
    assert play(game, solution) == SOLVED
    while game.score.pieces:
        assert game.undo() and not game.won
    assert play(game, solution) == SOLVED


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.name)
def test_following_the_hint_solves_each_drill_without_a_half_turn(drill):
    check(drill)
    game = start(drill)
    follow_hint(game, QUARTER_TURNS)
    assert game.won and not game.strayed


@pytest.mark.parametrize(
    ("name", "clears", "spins", "perfects"),
    [
        ("TKI", [0, 1, 0, 0], 1, 0),
        ("DT CANNON", [0, 1, 1, 0], 2, 0),
        ("PERFECT OPENER", [2, 1, 0, 0], 0, 1),
    ],
)
def test_an_opener_earns_what_it_promises_from_any_bag_that_it_deals(name, clears, spins, perfects):
    game, queues = start(BY_NAME[name], shuffled=True), set()
    for _ in range(6):
        queue = [shape.kind for shape in game.queue.given[: game.count]]
        bags = [queue[at : at + 7] for at in range(0, len(queue), 7)]
        assert all(len(set(bag)) == len(bag) for bag in bags)
        queues.add(tuple(queue))
        follow_hint(game, QUARTER_TURNS)
        score = game.score
        assert game.won and (score.clears, score.spins, score.perfects) == (clears, spins, perfects)
        game.reset(new_pieces=True)
    assert len(queues) > 3


def test_an_opener_takes_any_order_and_either_state_of_an_i():
    game = start(BY_NAME["TKI"])
    assert play(game, "hold cw left left left left, hold flip") == PLAYING
    assert not game.strayed and game.score.pieces == 2


@pytest.mark.parametrize(
    ("drill", "keys"),
    [
        (BY_NAME["TKI"], "left"),
        (BY_NAME["FOUR WIDE"], "left left left"),
        (BY_NAME["PERFECT THREE"], "left left left"),
        (Drill("A", "", "XXX...XXXX/XXXX.XXXXX", "TIIII", "spin", 2), "left left left"),
    ],
    ids=lambda value: getattr(value, "goal", ""),
)
def test_a_drill_fails_as_soon_as_it_plainly_cannot_be_met(drill, keys):
    game = start(drill)
    assert play(game, keys) == MISSED and game.supply > 2
    assert game.undo() and game.phase != OVER


def test_a_drill_may_be_solved_in_another_way_than_its_hint():
    game = start(Drill("A", "", "XXXXXXXXX.", "I", "lines", 1, "I190"))
    assert play(game, "cw right right right right") == SOLVED and not game.strayed
    game = start(Drill("A", "", "XXXXXXXXX.", "IJ", "lines", 1, "I190"))
    assert play(game, "hold flip right right right right") == SOLVED and game.strayed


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
    game = start(Drill("A", "", field, queue, goal, count))
    assert play(game, keys) == MISSED
    assert game.score.lines or game.mechanic.gold


def test_a_drill_deals_nothing_beyond_its_queue():
    game = start(Drill("A", "", "XX........", "TO", "lines", 1))
    assert [shape.poses[0].cells for shape in game.queue.coming[1:]] == [b""] * 4
    run_keys(game, "drop hold")
    assert (summary(game)["piece"], game.held) == ("O", None)
    game.reset()
    run_keys(game, "hold drop hold")
    assert (summary(game)["piece"], game.held) == ("T", None)
    assert play(game, "") == MISSED


def test_without_a_goal_the_dealer_goes_on():
    game = start(Drill("A", "", "", "T"))
    assert play(game, "left, right, ") == PLAYING


def test_without_gravity_a_piece_waits_but_can_be_lowered():
    game = start(EMPTY)
    top = game.piece.y
    assert max(y for _, y in summary(game)["cells"]) < game.rules.height
    run_keys(game, "600")
    assert game.piece.y == top
    run_keys(game, "down+ 9 down- 600")
    assert game.piece.y == top - 4
    run_keys(game, "down+ 600 " + "left right " * 20 + "600")
    assert (game.piece.y, game.score.pieces) == (game.piece.floor, 0)


def test_with_gravity_a_piece_locks_by_itself():
    game = start(EMPTY, gravity=True)
    run_keys(game, "1300")
    assert game.score.pieces == 1


def test_cells_of_one_letter_are_joined():
    grid = Drill("A", "", "XxO......./XXO.......").grid()
    assert [cell & JOINS for cell in grid.rows[1][:3]] == [JOIN_DOWN, 0, JOIN_DOWN]
    assert [cell & JOINS for cell in grid.rows[0][:3]] == [JOIN_UP | JOIN_RIGHT, JOIN_LEFT, JOIN_UP]
