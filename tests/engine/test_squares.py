"""Squares: what fuses, in which order, and what a line pays."""

import random

import pytest

from stackwell.engine import events
from stackwell.engine.text import summary
from tests.engine import model, spec
from tests.engine.kit import clear_lines, field, field_of, lock_at, new, next_piece, play, rows

TILINGS = spec.tilings()
MIXED = next(tiling for tiling in TILINGS if len({letter for letter, _ in tiling}) > 1)


def moved(pieces, dx, dy):
    return [(letter, {(x + dx, y + dy) for x, y in spots}) for letter, spots in pieces]


def o_at(x, y):
    return "O", spec.shape("O", 0, x, y)


def flat_i(x, y):
    return "I", {(x + dx, y) for dx in range(4)}


def upright_i(x, y):
    return "I", {(x, y + dy) for dy in range(4)}


def gold_at(x, y=0):
    return [flat_i(x, y + dy) for dy in range(4)]


def build(pieces, stack="", mode="squares"):
    game = new("".join(letter for letter, _ in pieces), stack, mode=mode)
    for _, spots in pieces:
        lock_at(next_piece(game), spots)
    return game


def test_there_are_117_tilings_and_11_are_of_one_shape():
    pure = [tiling[0][0] for tiling in TILINGS if len({letter for letter, _ in tiling}) == 1]
    assert (len(TILINGS), len(pure), set(pure)) == (117, 11, set("IOTJL"))


@pytest.mark.parametrize(("x", "y"), [(0, 0), (6, 0), (3, 9)])
def test_every_tiling_fuses_whichever_piece_comes_last(x, y):
    for tiling in TILINGS:
        metal = "G" if len({letter for letter, _ in tiling}) == 1 else "V"
        for last in range(4):
            game = build(moved(tiling[last:] + tiling[:last], x, y))
            assert field(game)[:4] == ["." * x + metal * 4 + "." * (6 - x)] * 4, tiling
            assert game.events & events.MECHANIC
            assert (game.mechanic.x, game.mechanic.y, game.score.total) == (x, y, 0)


def test_other_modes_fuse_nothing():
    assert field(build(gold_at(0), mode="marathon")) == ["IIII......"] * 4


@pytest.mark.parametrize(
    ("pieces", "stack"),
    [
        ([*gold_at(0)[:3], flat_i(1, 3), upright_i(0, 3)], ""),
        ([*gold_at(0)[:3], flat_i(2, 3), o_at(0, 3)], ""),
        (gold_at(0)[1:], "XXXX......"),
        (gold_at(0)[1:], "IIII......"),
    ],
    ids=["sticks out", "sticks up", "garbage", "loose cells"],
)
def test_only_four_whole_pieces_fuse(pieces, stack):
    game = build(pieces, stack)
    assert not set("GV") & set("".join(field(game)))
    assert not game.events & events.MECHANIC


def test_pieces_that_lost_cells_are_not_whole():
    # The clear leaves the top halves of two Os, which look just like a flat I.
    game = build([o_at(0, 0), o_at(2, 0), *gold_at(0, 1)[:3]], "....XXXXXX")
    assert field(game) == ["IIII......"] * 3 + ["OOOO......"]


def test_a_square_is_no_part_of_another():
    game = build([*gold_at(0), *gold_at(0, 4)[:3]])
    assert field(game) == ["IIII......"] * 3 + ["GGGG......"] * 4


def test_gold_goes_before_silver():
    game = build([flat_i(0, 0), flat_i(0, 1), flat_i(0, 2), o_at(0, 4), o_at(2, 4), flat_i(0, 3)])
    assert field(game) == ["OOOO......"] * 2 + ["GGGG......"] * 4


def test_the_higher_square_goes_first():
    game = build([flat_i(0, y) for y in (0, 1, 2, 4, 3)])
    assert field(game) == ["GGGG......"] * 4 + ["IIII......"]


def test_the_square_on_the_left_goes_first():
    assert field(build([upright_i(x, 0) for x in (0, 1, 2, 4, 3)])) == ["GGGGI....."] * 4


@pytest.mark.parametrize("next_lock", [0, 17])
@pytest.mark.parametrize("full_rows", [(8,), (7, 10)])
@pytest.mark.parametrize("below", [1, 2, 3])
def test_a_square_that_a_clear_brings_together_fuses_at_the_next_lock(below, full_rows, next_lock):
    """The highest full row parts four Is, with `below` of them beneath it."""
    parted_at, lowest = full_rows[-1], full_rows[0]
    free = [y for y in range(parted_at) if y not in full_rows][-below:]
    free += range(parted_at + 1, parted_at + 4)
    pieces = [*(flat_i(0, y) for y in free[:4]), upright_i(9, lowest)]
    stack = field_of({(x, y) for x in range(9) for y in full_rows})
    assert "G" not in "".join(field(build(pieces, stack)))
    assert "".join(field(build([*pieces, o_at(6, next_lock)], stack))).count("G") == 16


def test_a_square_fuses_before_its_rows_clear():
    assert build(gold_at(0), rows("....XXXXXX", ("..........", 3))).score.total == 10


@pytest.mark.parametrize(
    ("first", "second", "points"),
    [(gold_at(0), gold_at(0), 81), (gold_at(0), MIXED, 61), (MIXED, MIXED, 41)],
)
def test_a_quad_through_two_squares(first, second, points):
    game = build([*first, *moved(second, 4, 0), upright_i(8, 0), upright_i(9, 0)])
    assert (game.score.lines, game.score.total) == (4, points)


@pytest.mark.parametrize(("square", "value"), [(gold_at(0), 10), (MIXED, 5)])
def test_the_rows_left_of_a_square_keep_their_value(square, value):
    stack = rows(("....XX....", 4))
    for lines in range(1, 5):
        assert build([*square, *[flat_i(6, 0)] * lines], stack).score.total == lines * value


def test_a_plain_line_pays_one_a_quad_adds_one_and_nothing_else_scores():
    game = new("I" * 7, mode="squares")
    assert [clear_lines(game, n, perfect=True) for n in (1, 2, 3, 4, 4, 1)] == [1, 2, 3, 5, 5, 1]
    assert play(next_piece(game), "down down drop").score.total == 17
    slot = rows("...X......", "XXX...XXXX", "XXXX.XXXXX")
    assert play(new("T", slot, mode="squares"), "cw sink cw drop").score.total == 2


def test_three_previews_and_hold():
    result = summary(play(new("TJSZO", mode="squares"), "hold"))
    assert (result["piece"], result["hold"], result["next"]) == ("J", "T", "SZO")


def scattered_pieces(dice):
    """Tilings stacked up and parted by rows of Is and Os, to be locked in any order."""
    pieces, y = [], 0
    while y < 12:
        if dice.random() < 0.5:
            columns = dice.choice([(0, 4, 8), (0, 6, 4), (2, 6, 0)])
            for x in columns[:2]:
                pieces += moved(dice.choice(TILINGS), x, y)
            pieces += [o_at(columns[2], y), o_at(columns[2], y + 2)][: dice.randrange(3)]
            y += 4
        else:
            pieces += [o_at(0, y), o_at(2, y), flat_i(4, y), flat_i(4, y + 1)]
            pieces += [o_at(8, y)] * dice.randrange(2)
            y += 2
    dice.shuffle(pieces)
    return pieces


def test_squares_and_their_points_agree_with_a_plain_model():
    fused = lines = 0
    for seed in range(60):
        pieces = scattered_pieces(random.Random(seed))
        game, well = new(mode="squares"), model.Well(10, squares=True)
        shapes = dict(zip("IJLOSTZ", game.rules.shapes, strict=True))
        for letter, spots in pieces:
            if not spots & well.cells.keys():
                next_piece(game).piece.enter(shapes[letter])
                lock_at(game, spots)
                well.lock(letter, spots)
                assert model.picture(game) == well.picture(), seed
                assert game.score.total == well.square_points, seed
        fused += game.mechanic.gold + game.mechanic.silver
        lines += well.lines
    assert fused > 100
    assert lines > 100
