"""A result on its way from the game to the records, through power cuts and bad files."""

import pytest

from stackwell.controls.actions import RETRY
from stackwell.engine import keys
from stackwell.formats import envelope
from stackwell.formats.ending_file import pack_notes
from stackwell.formats.replay_head import ReplayHead
from tests.device.handheld import SMALL
from tests.lifecycle.pocket import first_quick

FACTS = (1, 0, 20, 0, 100, 0)
TOTALS = (1, 5, 12, 0, 0, 0, 0)
SCORE_AT = 19  # in a built-in mode's replay


def lay_out(device, files):
    """Put those files, and no others, on its flash."""
    device.cut_power()
    for path in device.folder.iterdir():
        path.unlink()
    for name, data in files.items():
        (device.folder / name).write_bytes(data)


def resealed(data):
    return envelope.seal(data[:4], data[envelope.HEAD_SIZE : -4])


def ended_game(device):
    """Its ended.sav, before home has seen it."""
    device.start()
    device.top_out()
    device.ticks(3)
    return device.files()["ended.sav"]


@pytest.mark.parametrize("way_on", first_quick("retry results"))
def test_a_power_cut_at_any_write_of_an_ending_counts_the_game_once(switch_on, rerun, way_on):
    device = switch_on(SMALL)
    game = device.start("ultra")
    device.do(keys.HARD_DROP)
    device.pause()
    device.choose("RESUME")
    states = []
    device.flash_faults.on_write = lambda: states.append(device.files())
    device.top_out()
    device.ticks(3)
    if way_on == "retry":
        device.shell.screen.on_action(RETRY)
    device.ticks(130)
    distinct = [files for at, files in enumerate(states) if files not in states[:at]]
    assert len(distinct) > 8
    for files in distinct:
        lay_out(device, files)
        device = switch_on(SMALL)
        games = device.shell.profile.totals[0]
        if games or "ended.sav" in files:
            assert (games, device.line.label) == (1, "PLAY ULTRA")
            for name in "last.replay", "best-ultra.replay":
                assert rerun(device.folder / name)["score"] == game.score.total
        else:
            assert device.line.label == "CONTINUE ULTRA"


def test_an_ending_with_impossible_values_is_set_aside_and_the_records_stay(switch_on):
    device = switch_on(SMALL)
    replay = ended_game(device).partition(envelope.REPLAY)[1:]
    replay = b"".join(replay)[:-4]
    too_high = resealed(replay[:SCORE_AT] + b"\xff" * 4 + replay[SCORE_AT + 4 :])
    assert ReplayHead(too_high).result.score == 0xFFFFFFFF
    device = switch_on(SMALL)
    good = device.files()
    for notes, file in (
        (pack_notes(FACTS, TOTALS, ()), resealed(replay[:12])),
        (pack_notes(FACTS, TOTALS, ()), too_high),
        (pack_notes(FACTS, (*TOTALS, 1), ()), replay),
        (pack_notes((1, 0, 999, 0, 100, 0), TOTALS, ()), replay),
        (pack_notes((1, 0, 20, 999, 100, 0), TOTALS, ()), replay),
        (pack_notes(FACTS, TOTALS, (0xFFFFFFFF,)), replay),
    ):
        ending = envelope.seal(envelope.ENDING, notes, file)
        lay_out(device, good | {"ended.sav": ending})
        device = switch_on(SMALL)
        assert device.files() == good | {"ended.sav.bad": ending}
        assert device.shows("RESULT DAMAGED")


def test_an_ending_that_is_filed_late_leaves_another_interrupted_game_alone(switch_on):
    device = switch_on(SMALL)
    ending = ended_game(device)
    lay_out(device, {})
    device = switch_on(SMALL)
    seed = device.start("sprint").seed
    device.quit()
    lay_out(device, device.files() | {"ended.sav": ending})
    device = switch_on(SMALL)
    assert device.shell.profile.totals[0] == 1 and "ended.sav" not in device.files()
    assert device.go_on().seed == seed
