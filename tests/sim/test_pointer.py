"""What a computer adds to the menus: clicks, a wheel, typed initials and its own key editor."""

import pygame
import pytest

from stackwell.engine.game import FALLING
from stackwell_host.sim import pointer
from stackwell_host.sim.desktop import legend
from tests.device.tour import name_of, tour
from tests.sim.key_events import taps
from tests.sim.players import AtKeyboard


@pytest.fixture(autouse=True)
def _display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    yield
    pygame.quit()


@pytest.fixture
def player():
    with AtKeyboard("sprig") as player:
        yield player


def places_of(handheld, text):
    """The middle of each place where the screen shows exactly that."""
    pixels = handheld.panel.pixels()
    drawn = handheld._screen_text._drawn.values()
    found = [it for it in drawn if it.text == text.encode() and it.is_on(pixels)]
    return [((it.x + it.end) // 2, (it.y + it.bottom) // 2) for it in found]


def send(player, *events):
    for event in events:
        player.send(event)
        player.handheld.run(20)
        player.handheld.ready()
    player.inputs.follow_game()


def click(player, target):
    """On a text, or at a pixel."""
    place = places_of(player.handheld, target)[-1] if isinstance(target, str) else target
    player.inputs.click(*place)
    send(player, pygame.Event(pygame.USEREVENT))


def finish(handheld, mode, results, **options):
    handheld.play(mode, **options)
    handheld.top_out()
    handheld.wait_for(lambda: name_of(handheld) == results, step_ms=50)
    handheld.ready()


@pytest.mark.long
def test_every_line_of_every_menu_is_where_the_pointer_takes_it_to_be(player):
    handheld, lines = player.handheld, 0
    handheld.frontend.has_editor = False
    for screen in tour(handheld):
        for index, item in enumerate(screen.menu.items if hasattr(screen, "menu") else ()):
            places = [it for it in places_of(handheld, item.label) if it[1] > screen.heading_height]
            is_a_value = any(item.label == other.value for other in screen.menu.items)
            if places and (item.action or item.adjustable) and not is_a_value:
                lines += 1
                found = [pointer.line_at(screen.menu, *place) for place in places]
                assert index in found, (name_of(handheld), item.label)
    assert lines > 100


def test_a_click_chooses_a_line_and_the_wheel_reaches_the_rest(player):
    handheld = player.handheld
    click(player, (1, 1))
    assert handheld.screen == "title"
    click(player, "OPTIONS")
    send(player, *[pygame.Event(pygame.MOUSEWHEEL, y=-1)] * (len(handheld.labels) + 2))
    assert handheld.line.label == "BUTTONS"
    click(player, "BUTTONS")
    assert player.inputs.editor and handheld.screen == "options"


def test_a_value_is_stepped_by_its_arrows(player):
    handheld = player.handheld
    click(player, "OPTIONS")
    options = handheld.shell.profile.options
    before = options["das"]
    click(player, "DAS")
    assert (handheld.line.label, options["das"]) == ("DAS", before)
    [(_, y)], right = places_of(handheld, "DAS"), handheld.board.width - 12
    for x, change in (right, 1), (right - 32, 0), (right - 32, -1):
        click(player, (x, y))
        assert options["das"] == before + change


def test_a_heading_does_nothing_and_a_footer_does_what_it_says(player):
    handheld = player.handheld
    click(player, "HELP")
    click(player, (10, 60))
    assert handheld.shows("HELP 2/2")
    click(player, (handheld.board.width * 3 // 4, handheld.board.height - 5))
    click(player, "MODES")
    click(player, "FOR SCORE")
    assert handheld.screen == "modes"


def test_initials_are_typed_or_clicked_and_kept(player):
    handheld = player.handheld
    finish(handheld, "marathon", "Results")
    click(player, next(it for it in handheld.labels if it.startswith("INITIALS")))
    assert handheld.shows("TYPE THEM, THEN ENTER")
    send(player, *taps("KeyR KeyZ KeyQ Backspace Digit7 Comma"))
    assert handheld.shell.profile.initials == "RZ7"
    click(player, (handheld.board.width // 2 - 44, handheld.board.height // 2 - 28))
    click(player, (handheld.board.width // 2 + 44, handheld.board.height // 2))
    send(player, *taps("Enter"))
    assert name_of(handheld) == "Results" and handheld.shows("SZ7")


@pytest.mark.parametrize(
    ("mode", "results", "options"),
    [("sprint", "Results", {}), ("versus", "MatchResults", {"level": 1})],
)
def test_retry_from_the_results_is_as_quick_as_in_play(player, mode, results, options):
    handheld = player.handheld
    finish(handheld, mode, results, **options)
    assert handheld.frontend.extras() == ["retry"]
    player.send(*taps("KeyR"))

    def has_begun():
        return getattr(getattr(handheld.shell.screen, "game", None), "phase", None) == FALLING

    assert handheld.wait_for(has_begun) < 900


@pytest.mark.parametrize(
    ("mode", "extras"), [("marathon", []), ("sprint", ["retry"]), ("freeze", ["freeze"])]
)
def test_the_extras_are_those_that_act(player, mode, extras):
    player.handheld.play(mode)
    assert player.handheld.frontend.extras() == extras
    player.handheld.pause()
    assert player.handheld.frontend.extras() == []


def test_with_the_handheld_preset_the_card_and_help_follow_a_remap():
    with AtKeyboard("sprig", "handheld") as player:
        handheld = player.handheld
        handheld.choose("OPTIONS", "BUTTONS", "HOLD")
        player.press("UP")
        assert not player.inputs.editor and handheld.line.value == "UP"
        card = legend.card_for(handheld.board, player.inputs)
        caps = {row.action: list(row.caps) for row in card.rows}
        assert caps["HARD DROP"] == ["SPACE"] and caps["HOLD"] == [legend.canvas.symbol("UP")]
        handheld.click("b", "b")
        handheld.choose("HELP")
        text = handheld.text()
        assert text[text.index("HARD DROP") + 1] == "SPACE"
