import itertools

import pytest

from stackwell.engine.finesse import Finesse
from stackwell.engine.game import Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.text import read_field, read_queue, run_keys
from stackwell.practice.advice import shortest_keys

SCRIPTS = {
    b"DAS L": "left+ 10 left-",
    b"DAS R": "right+ 10 right-",
    b"LEFT": "left",
    b"RIGHT": "right",
    b"ROT R": "cw",
    b"ROT L": "ccw",
}
# The table that other trainers use: by state, then from the leftmost position.
PUBLISHED = {
    "TJL": ["12101221", "223212332", "34323443", "232123322"],
    "SZ": ["12101221", "222112322"] * 2,
    "I": ["1210121", "2222112222"] * 2,
    "O": ["122101221"] * 4,
}


class Coached(Game):
    """A game that tells its Finesse what a scene would."""

    def __init__(self, queue, keys, field="", level=1):
        rules = MODES["marathon"](level)
        grid, shapes = read_field(field, 10), read_queue(queue, rules)
        super().__init__(rules, Handling(arr=0), 0, grid=grid, first_shapes=shapes)
        self.finesse = Finesse(self)
        self.verdicts = []
        self.events = 0
        run_keys(self, keys)

    def press(self, key):
        self.finesse.press(key)
        super().press(key)
        self._tell()

    def tick(self):
        super().tick()
        self._tell()

    def _tell(self):
        if self.events > 0xF:
            self.verdicts.append(self.finesse.note(self.events))
        self.events = 0


def drop(letter, words):
    game = Coached(letter, " ".join(SCRIPTS[word] for word in words) + " drop")
    return game, tuple(game.grid.masks)


@pytest.mark.parametrize("letter", "IJLOSTZ")
def test_the_table_and_the_advice_agree_with_a_search(letter):
    shortest = {}
    placements = 17 if letter in "ISZ" else 9 if letter == "O" else 34
    every = (words for n in range(5) for words in itertools.product(SCRIPTS, repeat=n))
    for words in itertools.takewhile(lambda _: len(shortest) < placements, every):
        game, place = drop(letter, words)
        fewest = len(shortest.setdefault(place, words))
        assert game.finesse.faults == len(words) - fewest
    assert len(shortest) == placements
    published = next(rows for letters, rows in PUBLISHED.items() if letter in letters)
    for place, words in shortest.items():
        game, _ = drop(letter, (b"LEFT", b"RIGHT", *words))
        assert (game.verdicts[-1], game.finesse.faults) == (True, 2)
        advice = [word for word in shortest_keys(game.finesse.latest) if word != b"DROP"]
        assert (drop(letter, advice)[1], len(advice)) == (place, len(words))
        state = game.rules.shapes["IJLOSTZ".index(letter)].poses.index(game.locked_pose)
        left = next(x for x in range(10) if game.grid.heights[x])
        assert len(words) == int(published[state][left])


@pytest.mark.parametrize(
    ("keys", "faults"),
    [
        ("left left left drop", 2),
        ("cw cw cw drop", 2),
        ("flip drop", 0),
        ("cw cw drop", 0),
        ("flip cw drop", 2),
        ("left right hold drop", 0),
        ("hold left right hold drop", 2),  # the second hold is refused
        ("left+ 10 drop 1 drop left-", 0),  # DAS carried over
        ("left+ 10 left- left+ drop 10 left- drop", 0),  # charged early for the next piece
        ("left+ 10 left- left drop", 1),
        ("sink left right drop", 2),
        ("left right 1300", 2),  # locked by itself
        ("left right drop left right drop", 4),
    ],
)
def test_faults_are_the_extra_presses(keys, faults):
    game = Coached("TTT", keys)
    assert game.score.pieces and game.finesse.faults == faults


@pytest.mark.parametrize(
    ("queue", "field", "keys"),
    [
        ("O", "XXX......./........../..........", "sink left left left left drop"),
        ("T", "XXXX....../XXX...XXXX/XXXX.XXXXX", "cw left right sink cw drop"),
        ("S", "XXXX..XXXX/XXX..XXXXX", "cw left sink cw drop"),  # its roof is cleared with it
    ],
)
def test_tucks_and_spins_are_not_judged(queue, field, keys):
    game = Coached(queue, keys, field)
    assert (game.score.pieces, game.finesse.faults) == (1, 0)


def test_presses_on_the_stack_are_free_when_gravity_put_the_piece_there():
    keys = "left left left drop"
    assert [Coached("T", keys, level=level).finesse.faults for level in (10, 19)] == [2, 0]


@pytest.mark.parametrize(
    ("rules", "applies"),
    [
        (MODES["dig"](), True),
        (MODES["custom"](height=15), True),
        (MODES["classic"](), False),
        (MODES["custom"](width=13), False),
        (MODES["custom"](kicks=0), False),
        (MODES["custom"](extra_shapes=1), False),
    ],
)
def test_it_counts_only_where_the_table_holds(rules, applies):
    game = Game(rules, Handling(), 0)
    finesse = Finesse(game)
    for key in (0, 1, 0, 1, 3):
        finesse.press(key)
        game.press(key)
    assert finesse.note(game.events) == finesse.applies == applies
