"""Finesse faults by placement: counted in games, stored, shown and drilled."""

from collections import Counter
from functools import partial
from itertools import chain, pairwise
from random import Random

from stackwell.engine import keys
from stackwell.engine.game import FALLING
from stackwell.practice.advice import shortest_keys
from stackwell.practice.placements import all_placements
from stackwell.programs.home.weak_spots import deal
from tests.learn.pupil import take

STEPS = {b"DAS L": "<", b"DAS R": ">", b"LEFT": "l", b"RIGHT": "r", b"ROT R": "c", b"ROT L": "a"}


def shortest(placement):
    return "".join(STEPS.get(word, "") for word in shortest_keys(placement)) + "."


def worst(device):
    """The keys and the count of each row."""
    texts = device.text()[3:-1]
    return list(zip(texts[::2], texts[1::2], strict=True))


def test_faults_of_a_real_game_are_shown_worst_first(switch_on):
    device = switch_on()
    device.start()
    device.place("O00 O00 T33 O04 S26")  # by taps and right turns, so all but the fourth waste some
    device.lose()
    device = switch_on()
    device.choose("LEARN", "WEAK SPOTS")
    assert worst(device) == [("DAS L", "2"), ("DAS R, LEFT", "1"), ("ROT L", "1")]


def test_the_weakest_are_dealt_most_often():
    weaknesses = dict.fromkeys(all_placements(), 0) | {120: 12, 5: 4}
    rounds = [deal(weaknesses, partial(Random(seed).getrandbits, 30)) for seed in range(50)]
    (first, most), (second, fewer), (_, usual) = Counter(chain(*rounds)).most_common(3)
    assert (first, second) == (120, 5) and most > 1.5 * fewer > 5 * usual
    assert all(one != other for dealt in rounds for one, other in pairwise(dealt))


def test_the_drill_repeats_a_miss_and_works_a_weak_spot_off(switch_on):
    device = switch_on("sprig")
    device.start()
    device.place("O00")
    device.quit()
    for rounds in range(1, 20):
        if rounds == 1:
            device.choose("LEARN", "WEAK SPOTS")
        if device.shows("NO WEAK SPOTS"):
            break
        device.choose("DRILL")
        game, dealt = device.game, device.shell.screen._placements
        if rounds == 1:
            take(device, "cccc" + shortest(dealt[0]))
            device.ticks(3)
            assert device.shows("TOO MANY") and (game.phase, game.score.pieces) == (FALLING, 0)
            assert all(device.shows(word.decode()) for word in shortest_keys(dealt[0]))
            device.do(keys.RIGHT if dealt[0] % 10 < 4 else keys.LEFT, keys.HARD_DROP)
            device.ticks(3)
            assert device.shows("MISSED THE OUTLINE") and not game.score.pieces
        take(device, "".join(map(shortest, dealt)))
        device.wait_for(lambda: device.screen == "weak_spots")
        device.ready()
        assert device.line.value == ("19/20 CLEAN" if rounds == 1 else "20/20 CLEAN")
    assert rounds > 3 and device.shows("NO WEAK SPOTS")
