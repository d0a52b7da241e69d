"""Options, mapping, records and totals, across a power cut."""

import pytest

from stackwell.engine import keys


def records(device, table):
    device.choose("RECORDS")
    device.adjust("MODE", table)
    lines = device.values()
    device.click("b")
    return lines


def test_options_and_theme_are_kept(device, switch_on):
    device.choose("OPTIONS")
    device.point_at("THEME")
    device.click("a")
    device.adjust("DAS", "12 F")
    device.adjust("BRIGHTNESS", "40%")
    chosen, brightness = device.values(), device.panel.brightness
    device.click("b")
    title = device.panel.pixels()[:50].copy()

    device = switch_on()
    assert device.panel.brightness == brightness < 0.5
    assert (device.panel.pixels()[:50] == title).all()
    device.choose("OPTIONS")
    assert device.values() == chosen


@pytest.mark.long
def test_an_option_is_kept_without_leaving_its_screen(device, switch_on):
    device.choose("OPTIONS")
    device.adjust("ARR", "3 F")
    device.leave_alone(1)
    assert switch_on().start().handling.arr == 3


def test_a_mapping_is_kept(device, switch_on):
    device.choose("OPTIONS", "BUTTONS", "HARD DROP")
    device.click("x", "b", "b")

    device = switch_on()
    game = device.start()
    device.tap("up")
    assert game.held and not game.score.pieces
    device.tap("x")
    assert game.score.pieces == 1


def test_a_signed_record_and_the_totals_are_kept(device, switch_on):
    device.start(seed=3)
    device.play(14)
    game = device.lose()
    device.choose("INITIALS")
    device.click("up", "a", "up", "up", "a", "down", "a")

    device = switch_on()
    assert records(device, "MARATHON")["1  BC-  DELAY 20"] == str(game.score.total)
    totals = records(device, "LIFETIME")
    assert game.score.lines
    assert [totals[name] for name in ("GAMES", "PIECES", "LINES")] == [
        str(count) for count in (1, game.score.pieces, game.score.lines)
    ]


@pytest.mark.long
def test_a_record_is_safe_before_the_results_show(device, switch_on):
    game = device.start()
    device.top_out()
    device.run(500)
    assert device.screen == "play"
    assert records(switch_on(), "MARATHON")["1  AAA  DELAY 20"] == str(game.score.total)


def custom(device):
    device.start("custom")
    device.lose()


def hinted(device):
    device.choose("MODES", "PRACTICE")
    device.adjust("HINT", "ON")
    device.choose("START")
    device.top_out()
    device.pause()
    assert device.screen == "practice_pause"


@pytest.mark.parametrize("play", [custom, hinted])
def test_it_sets_no_record(device, switch_on, play):
    play(device)
    device.leave_alone(1)
    assert not device.shows("NEW BEST")
    device = switch_on()
    device.choose("RECORDS")
    assert not any(device.shell.profile.tables.values())
    assert not [name for name in device.files() if name.startswith("best")]


def test_nothing_is_written_when_nothing_changed(device, switch_on):
    device.start()
    device.do(keys.HARD_DROP)
    device.quit()
    device.choose("FILES", "1")
    assert device.flash_stalls

    device = switch_on()
    for screen in "MODES", "RECORDS", "REPLAYS", "FILES", "HELP":
        device.choose(screen)
        device.click("b")
    device.choose("OPTIONS")
    device.point_at("DAS")
    device.click("right", "left", "b")
    device.leave_alone(1)
    device.choose("FILES", "1", "SAVE OVER", "OVERWRITE")  # with the same game
    device.click("b", "b")
    device.choose("EXIT")
    assert not device.flash_stalls


def test_going_on_and_quitting_at_once_writes_nothing(device):
    device.start()
    device.quit()
    writes = len(device.flash_stalls)
    device.go_on()
    device.quit()
    assert len(device.flash_stalls) == writes
