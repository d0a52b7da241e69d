"""Master's rules, beyond the cases in tests/engine/cases.json."""

import pytest

from stackwell.engine import events, keys
from stackwell.engine.game import BETWEEN_PIECES, FALLING, Game
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.rng import Random
from stackwell.engine.text import summary
from stackwell.formats.replay_file import pack, unpack
from stackwell.modes import master
from stackwell.profile.records import Result
from stackwell.replay.playback import Playback
from stackwell.replay.recorder import CAPACITY, Recorder
from stackwell_host.commands import bot
from tests.engine import kit
from tests.engine.kit import bottom, cells, left, next_piece, over, play, ticks_until, trace

STATES = {
    "T": ".../###/.#. .#./##./.#. .../.#./### .#./.##/.#.",
    "J": ".../###/..# .#./.#./##. .../#../### .##/.#./.#.",
    "L": ".../###/#.. ##./.#./.#. .../..#/### .#./.#./.##",
    "S": ".../.##/##. #../##./.#. .../.##/##. #../##./.#.",
    "Z": ".../##./.## ..#/.##/.#. .../##./.## ..#/.##/.#.",
    "O": ".../.##/.## " * 4,
    "I": "..../####/..../.... ..#./..#./..#./..#. " * 2,
}
GRAVITY = """0:4 30:6 35:8 40:10 50:12 60:16 70:32 80:48 90:64 100:80 120:96 140:112 160:128
    170:144 200:4 220:32 230:64 233:96 236:128 239:160 243:192 247:224 251:256 300:512 330:768
    360:1024 400:1280 420:1024 450:768 500:5120"""
GRADES = (
    "9:0 8:400 7:800 6:1400 5:2000 4:3500 3:5500 2:8000 1:12000 S1:16000 S2:22000 S3:30000 "
    "S4:40000 S5:52000 S6:66000 S7:82000 S8:100000 S9:120000"
)
TABLE = master.MODE.tables[0]


def new(queue="", field="", level=0, **more):
    game = kit.new(queue, field, "master", countdown=1, **more)
    game.score.level = level
    return play(game, "1")


def clear(game, lines, perfect=False):
    """Lock an upright I (or for one line a flat one) in a fresh well; return the points."""
    next_piece(game)
    game.piece.enter(game.rules.shapes[0])
    hole = {(x, 0) for x in range(4)} if lines == 1 else {(0, y) for y in range(4)}
    stack = {(x, y) for x in range(10) for y in range(lines)} - hole
    kit.fill_well(game, stack if perfect else stack | {(9, lines)})
    before = game.score.total
    kit.carry(game, *((0, 0, -2) if lines == 1 else (1, -2, 0)))
    play(game, "down")
    assert game.score.cleared == lines
    return game.score.total - before


def grade(game):
    return TABLE.words[game.mechanic.grade]


@pytest.mark.parametrize("letter", STATES)
@pytest.mark.parametrize("key", ["cw", "ccw"])
def test_each_piece_goes_through_its_states(letter, key):
    game, states = new(letter), STATES[letter].split()
    for turn in range(5):
        rows = states[(turn if key == "cw" else -turn) % 4].split("/")
        spots = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "#"}
        assert cells(game) == {(3 + x, 20 - y) for x, y in spots}
        play(game, key)


def test_hold_and_half_turns_do_nothing_and_there_is_one_preview():
    game = new("TJ")
    before = summary(game)
    assert summary(play(game, "hold flip freeze")) == before
    assert before["next"] == "J"
    assert cells(next_piece(play(game, "drop down hold+ flip+"))) == cells(new("J"))


def test_the_centre_column_rule_spares_s_and_z():
    game = new("S", "....X...../........../..........")
    kit.carry(game, 0, 3, -1 + 1)
    game.grid.put(3, 2, 11)  # blocks the top left; the kick to the right meets (4, 2)
    assert left(play(game, "cw")) == 2


@pytest.mark.parametrize(
    ("script", "state"),
    [
        ("drop down cw+", 1),
        ("drop down ccw+", 3),
        ("cw+ drop down", 1),
        ("drop down cw", 0),
        ("drop down cw+ 29 cw-", 0),
        ("drop down cw+ ccw+ 5 ccw-", 1),
        ("cw+ drop down 30 drop down", 1),
    ],
)
def test_only_a_rotation_that_is_held_at_spawn_applies(script, state):
    assert next_piece(play(new("OTT"), script)).piece.state == state


def test_an_initial_rotation_never_kicks():
    game = play(new("OT"), "drop down cw+")
    game.grid.put(4, 20, 11)
    assert next_piece(game).piece.state == 0
    game = play(new("OS"), "drop down cw+")
    game.grid.put(3, 20, 11)
    assert (next_piece(game).piece.state, left(play(game, "cw"))) == (0, 4)


def test_an_initial_rotation_comes_before_instant_gravity():
    game = next_piece(play(new("OI", level=500), "left left left left down cw+"))
    assert cells(game) == {(5, y) for y in range(4)}


def test_the_randomizer_rolls_four_times_against_a_history_of_four():
    firsts = set()
    for seed in range(40):
        dealer, dice = master.History(7, Random(seed)), Random(seed)
        dealt = ["Z"] * 4 + ["IJLT"[dice.below(4)]]
        for _ in range(100):
            rolls = ("IJLOSTZ"[dice.below(7)] for _ in range(3))
            fresh = next((roll for roll in rolls if roll not in dealt[-4:]), None)
            dealt.append(fresh or "IJLOSTZ"[dice.below(7)])
        assert ["IJLOSTZ"[dealer.deal()] for _ in range(101)] == dealt[4:]
        firsts.add(kit.letter(new(seed=seed)))
    assert firsts == set("IJLT")


@pytest.mark.parametrize(
    ("level", "after"), [(0, 1), (98, 99), (99, 99), (100, 101), (899, 899), (997, 998), (998, 998)]
)
def test_a_new_piece_adds_a_level_except_at_the_end_of_a_section(level, after):
    game = new(level=level)
    assert game.score.level == level  # the first piece adds none
    assert play(game, "drop down").score.level == level
    assert next_piece(game).score.level == after


def test_each_line_adds_a_level_and_999_ends_the_game():
    game = new(level=99)
    clear(game, 3)
    assert game.score.level == 102
    assert game.events & events.LEVELLED
    game.events = 0
    clear(game, 1)
    assert not game.events & events.LEVELLED
    game = new(level=998)
    clear(game, 4)
    assert (game.score.level, over(game), game.won) == (999, True, True)


def test_gravity_follows_the_table():
    steps = dict(map(int, step.split(":")) for step in GRAVITY.split())
    speed = 0
    for level in range(520):
        speed = steps.get(level, speed)
        if {level, level + 1} & steps.keys():
            game = new("T", level=level)
            ticks = 17 * 256 // speed
            expected = [18 - speed * tick // 256 for tick in range(1, ticks + 1)]
            assert trace(game, ticks, bottom) == expected, level
    assert bottom(new("T", level=500)) == 0


def test_the_lock_delay_is_30_and_only_a_fall_restarts_it():
    game = play(new("T"), "drop 10 cw 10 left 9")
    assert (game.score.pieces, play(game, "1").score.pieces) == (0, 1)
    game = play(new("O", "....XX....", level=500), "29 left left")
    assert bottom(game) == 0
    assert ticks_until(game, lambda game: game.score.pieces) == 30


def test_das_is_15_then_every_tick_whatever_the_player_chose():
    game = play(new("T", handling={"das": 3, "arr": 0}), "right+")
    assert trace(game, 18) == [4] * 15 + [5, 6, 7]


def test_das_charges_through_the_entry_delay():
    game = next_piece(play(new("OT"), "drop down right+"))
    assert [left(game), *trace(game, 3)] == [3, 4, 5, 6]  # it does not shift as it enters


@pytest.mark.parametrize(
    ("keys", "crosses"),
    [("right+ 24 cw 1", True), ("right cw right", True), ("right cw 1 right", False)],
)
def test_at_20g_a_turn_and_a_shift_in_one_frame_cross_a_gap(keys, crosses):
    game = play(new("Z", "..XX..XX../..XX..XX..", level=500), keys)
    assert (bottom(game) > 0) == crosses


def test_at_20g_down_after_a_turn_locks_at_once():
    game = play(new("Z", "..XX..XX../..XX..XX..", level=500), "right cw down")
    assert game.score.pieces == 1


def test_entry_takes_30_ticks_and_41_more_after_a_clear():
    game = play(new("O"), "drop down")
    assert ticks_until(game, lambda game: game.phase == FALLING) == 30
    clear(game, 2)
    assert ticks_until(game, lambda game: game.phase == FALLING) == 71


def test_soft_drop_is_a_row_a_tick_and_locks_on_the_ground():
    game = play(new("T"), "down+")
    assert trace(game, 17, bottom) == list(range(16, -1, -1))
    assert (game.phase, play(game, "1").phase) == (FALLING, BETWEEN_PIECES)
    assert game.score.total == 0


def test_only_a_block_out_ends_play():
    game = play(new("IO", kit.rows(("X.XXXXXXXX", 19))), "down")
    assert (kit.field(game)[0], over(game)) == ("...IIII...", False)
    assert over(next_piece(game)) and not game.won


@pytest.mark.parametrize(("drop", "points"), [("drop", 1), ("sink", 1 + 19), ("down down drop", 3)])
def test_soft_dropped_rows_pay_with_a_clear_and_a_sonic_drop_does_not(drop, points):
    assert play(new("I", "X........./XXX....XXX"), drop + " down").score.total == points


def test_a_clear_pays_by_level_lines_combo_and_a_perfect_well():
    game = new(level=101)
    assert clear(game, 4) == 27 * 4 * 7  # level 101
    assert clear(game, 1) == 27 * 1 * 7  # 106
    assert clear(game, 2) == 28 * 2 * 9  # 108
    play(next_piece(game), "drop down")
    assert clear(game, 4, perfect=True) == 29 * 4 * 7 * 4  # 112


@pytest.mark.parametrize("at", range(1, 18))
def test_grades_follow_the_score(at):
    lower, (name, score) = GRADES.split()[at - 1][:-1], GRADES.split()[at].split(":")
    for short, expected in (2, lower.split(":")[0]), (1, name):
        game = new()
        game.score.total = int(score) - short
        assert clear(game, 1) == 1
        assert grade(game) == expected


@pytest.mark.parametrize("missed", [None, 0, 1, 2])
@pytest.mark.parametrize("by", ["time", "score"])
def test_grand_master_takes_all_three_checkpoints(missed, by):
    game = new()
    needs = {300: (12_000, 255), 500: (40_000, 450), 999: (126_000, 810)}
    for level in [*range(100, 1000, 100), 999]:
        points, seconds = needs.get(level, (0, 1))
        miss = level in needs and list(needs).index(level) == missed
        next_piece(game).score.level = level - 1
        game.ticks = seconds * 60 + (miss and by == "time")
        game.score.total = max(0, points - (level + 3) // 4 - (miss and by == "score"))
        clear(game, 1)
    assert grade(game) == ("GM" if missed is None else "S9")
    assert game.mechanic.banner() == b"GRADE " + grade(game).encode()


def test_results_give_the_time_of_each_finished_section():
    game = new()
    for level, seconds in (99, 65), (199, 112):
        next_piece(game).score.level, game.ticks = level, seconds * 60
        clear(game, 1)
    assert master.results(game)[1:] == [("TO 100", "1:05"), ("TO 200", "0:47")]


def test_records_rank_by_grade_then_level_then_time():
    order = [(10, 400, 9000), (9, 600, 9000), (9, 500, 7000), (9, 500, 8000)]
    merits = [Result(0, ticks, 0, "", details).merit(TABLE) for *details, ticks in order]
    assert merits == sorted(merits, reverse=True)


def test_a_replay_keeps_which_rotations_were_held():
    game = Game(MODES["master"](), Handling(), 3)
    recorder, dice = Recorder(game), Random(1)
    while not over(game):
        key, act = dice.below(keys.COUNT), ("press", "release")[dice.below(2)]
        getattr(recorder, act)(key)
        getattr(game, act)(key)
        for _ in range(dice.below(9)):
            recorder.clock += 1
            game.tick()
    playback = Playback(unpack(pack("master", [], game, recorder)))
    while not playback.finished:
        playback.step()
    assert summary(playback.game) == summary(game)
    assert playback.game.keys_down == game.keys_down


def test_the_built_in_players_pace_of_input_would_fit_a_whole_game_in_a_replay():
    game = Game(MODES["master"](), Handling(), 1)
    recorder = Recorder(game)
    bot.play(game, recorder=recorder)
    assert game.score.level > 500
    assert len(recorder.input()) * 999 / game.score.level < CAPACITY
