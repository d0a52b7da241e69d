"""What happens in a small heap, forced here. tests/soak/test_heap.py meets it for real."""

import pytest

from stackwell.engine import keys
from stackwell.profile.records import results_in


def make_short(device):
    device.module("gc").mem_free = lambda: 1000


def choose_lanterns(device):
    device.choose("OPTIONS")
    device.adjust("THEME", "LANTERNS")
    device.click("b")


def test_a_game_whose_view_was_freed_comes_back_in_the_new_theme(device):
    device.start()
    device.do(keys.HARD_DROP)
    make_short(device)
    device.pause()
    play = device.shell.screens[0]
    choose_lanterns(device)
    assert play.must_rebuild() and "stackwell.view.view" not in device.module("sys").modules
    device.module("gc").mem_free = lambda: 50_000
    device.choose("RESUME")
    assert device.shell.display.theme.name == "Lanterns" and device.game.score.pieces == 1
    device.assert_fresh()


def test_a_theme_that_leaves_no_room_to_save_gives_way_until_the_title(device):
    device.start()
    make_short(device)
    device.pause()
    choose_lanterns(device)
    assert device.shell.display.theme.name == "Lanterns"
    device.choose("RESUME")
    assert device.shell.display.theme.name == "Midnight" and device.shell.screen.running
    device.pause()
    device.choose("QUIT")
    assert device.shell.display.theme.name == "Lanterns"


def test_the_chosen_theme_outlasts_the_fallback(switch_on):
    device = switch_on()
    choose_lanterns(device)
    make_short(device)
    device.choose("MODES", "PRACTICE", "HINT", "START")
    assert device.shell.display.theme.name == "Midnight"
    device.pause()
    device.choose("OPTIONS", "GHOST")
    device.click("b")
    device.choose("QUIT")
    assert device.shell.display.theme.name == "Lanterns"
    device.run(1000)
    shell = switch_on().shell
    assert shell.display.theme.name == "Lanterns" and not shell.profile.options["ghost"]


def test_a_record_that_found_no_memory_is_saved_on_the_results(switch_on):
    device = switch_on()
    device.start()
    device.ticks(5)
    store = device.shell.store

    def fail_once():
        del store._write_records
        raise MemoryError

    store._write_records = fail_once
    device.lose()
    device.run(100)
    assert "_write_records" not in vars(store) and not device.shows("NOT SAVED: OUT OF MEMORY")
    assert len(results_in(switch_on().shell.profile.tables[0])) == 1


def test_a_pause_gives_up_the_view_sooner_than_the_save(device):
    device.start()
    play, storage = device.shell.screen, device.shell.hardware.storage
    write = storage.write

    def write_if_there_is_no_view(*arguments):
        if play.view:
            raise MemoryError
        write(*arguments)

    storage.write = write_if_there_is_no_view
    device.pause()
    assert "game0.sav" in device.files() and not device.shell.notices.waiting
    device.choose("RESUME")
    device.assert_fresh()


def pause_with_no_room_to_write_beside_the_blur(device):
    device.start()
    device.pause()
    display, storage = device.shell.display, device.shell.hardware.storage
    write = storage.write

    def write_if_there_is_no_blur(*arguments):
        if display.blur:
            raise MemoryError
        write(*arguments)

    storage.write = write_if_there_is_no_blur
    assert display.blur


def test_the_options_are_saved_in_place_of_the_blurred_picture_if_they_must(switch_on):
    device = switch_on()
    pause_with_no_room_to_write_beside_the_blur(device)
    device.choose("OPTIONS", "GHOST")
    device.click("b")
    assert not device.shows("NOT SAVED: OUT OF MEMORY")
    assert device.shows("PAUSED") and not device.shell.display.blur
    assert not switch_on().shell.profile.options["ghost"]


def test_a_save_to_a_slot_takes_the_blurred_picture_if_it_must(device):
    pause_with_no_room_to_write_beside_the_blur(device)
    device.choose("FILES")
    device.choose("1")
    assert "game1.sav" in device.files() and device.labels[0] == "1  MARATHON"
    assert not device.shows("NOT SAVED: OUT OF MEMORY")
    device.assert_fresh()


def pause_with_no_room_for_the_view(device):
    device.start()
    device.do(keys.HARD_DROP)
    device.pause()
    play = device.shell.screens[0]
    play.free_memory()

    def no_room():
        raise MemoryError

    play.build_view = no_room
    return play


def test_a_paused_game_whose_view_finds_no_room_is_loaded_again_from_its_save(device):
    play = pause_with_no_room_for_the_view(device)
    device.choose("RESUME")
    device.ticks(3)
    again = device.shell.screen
    assert again is not play and again.running and again.session.ranked
    assert (again.game.seed, again.game.score.pieces) == (play.game.seed, 1)
    assert not device.shell.notices.waiting


def test_an_older_save_never_stands_in_for_a_game_that_has_gone_on(device):
    device.start()
    device.pause()
    device.choose("RESUME")

    def flash_is_full(*_):
        raise OSError(28)

    device.shell.hardware.storage.write = flash_is_full
    device.ticks(100)
    device.do(keys.HARD_DROP)
    device.pause()
    play = device.shell.screens[0]
    assert play.game.score.pieces == 1 and not play.reload()


@pytest.mark.parametrize("line", ["START", "LINK"])
def test_in_a_small_heap_a_rich_theme_gives_way_to_a_match_before_it_loads(device, line):
    choose_lanterns(device)
    device.module("stackwell").heap_size = 205_440
    device.choose("MODES", "VERSUS", line)
    device.ticks(3)
    assert device.screen != "title" and device.shell.themes.name == ""
    assert device.shell.profile.theme == "lanterns"


def test_a_theme_that_finds_no_gap_is_tried_again_without_the_view(device):
    device.start()
    device.pause()
    hardware, loaded = device.shell.hardware, device.module("sys").modules
    open_theme = hardware.open_theme

    def open_if_there_is_no_view(name):
        if "stackwell.view.view" in loaded:
            raise MemoryError
        return open_theme(name)

    hardware.open_theme = open_if_there_is_no_view
    device.choose("OPTIONS", "THEME")
    assert device.shell.themes.name == "contrast"


def test_the_game_that_the_title_loaded_ahead_makes_way_for_a_file_and_comes_back(device):
    loaded = device.module("sys").modules
    game_code = {"stackwell.view.view", "stackwell.programs.solo.play"}
    device.run(1000)
    assert game_code <= set(loaded)
    device.choose("MODES")
    assert game_code <= set(loaded)
    device.shell.profile.set_option("ghost", 0)
    device.shell.store.save_profile()
    assert not game_code & set(loaded)
    device.click("b")
    device.run(1000)
    assert game_code <= set(loaded)


def test_the_title_loads_the_menus_in_place_of_the_game_while_the_cursor_is_on_one(device):
    loaded = device.module("sys").modules
    game, menu = "stackwell.programs.solo.play", "stackwell.programs.home.help"
    device.point_at("RECORDS")
    device.run(1000)
    assert menu in loaded and game not in loaded
    device.point_at("PLAY")
    device.run(1000)
    assert game in loaded and menu not in loaded


def test_menus_that_were_loaded_ahead_give_way(switch_on):
    device = switch_on()
    loaded, memory = device.module("sys").modules, device.module("stackwell.kernel.memory")
    memory.drop_all_loaded_ahead()
    memory.load_if_roomy("programs.home.help")
    assert "stackwell.programs.home.help" in loaded
    assert memory.drop_all_loaded_ahead() and "stackwell.programs.home.help" not in loaded
    assert not memory.drop_all_loaded_ahead()


def test_the_kept_pause_menu_gives_way_before_the_theme(device):
    choose_lanterns(device)
    device.run(1000)
    loaded = device.module("sys").modules
    device.module("gc").mem_free = lambda: 1000 if "stackwell.menus.overlay" in loaded else 50_000
    device.choose("PLAY")
    assert device.shell.screen.running and device.shell.themes.name == "lanterns"
    assert "stackwell.menus.overlay" not in loaded


def test_running_out_of_memory_blames_no_save(device):
    device.start()
    device.quit()
    device.go_on()
    device.may_crash = True
    device.sabotage(MemoryError())
    device.run(500)
    assert {"crash.txt", "game0.sav"} <= set(device.files())


def test_a_slot_too_long_to_read_is_shown_and_not_overwritten_unasked(device):
    device.start()
    device.pause()
    device.choose("FILES", "1")
    device.click("b")

    def no_room(*_):
        raise MemoryError

    device.shell.hardware.storage.read = no_room
    device.choose("FILES")
    assert device.labels[0] == "1  MARATHON"
    device.choose("1")
    assert "SAVE OVER" in device.labels


def test_a_screen_that_does_not_fit_says_so(device):
    def no_room(*_):
        raise MemoryError

    device.module("stackwell.programs.home.help").Help = no_room
    device.choose("HELP")
    device.ticks(3)
    assert device.screen == "title" and device.shows("NOT ENOUGH MEMORY")


def test_a_press_that_finds_no_memory_in_a_menu_makes_room_and_never_crashes(device):
    def no_room():
        raise MemoryError

    device.start()
    device.pause()
    device.choose("OPTIONS")
    device.point_at("COLOURS")
    device.line.action = no_room
    device.click("a")
    assert device.screen == "options"
    for _ in range(3):  # the other things that can be given up
        if device.screen == "options":
            device.click("a")
    device.ticks(3)
    assert device.shows("NOT ENOUGH MEMORY") and device.shows("CONTINUE MARATHON")


def test_the_options_give_up_their_lines_for_a_screen_that_they_lead_to(device):
    device.choose("OPTIONS")
    options, labels = device.shell.screen, device.labels
    colours = device.module("stackwell.programs.home.colours")
    build = colours.Colours

    def build_if_there_are_no_lines(*arguments):
        if options.menu.items:
            raise MemoryError
        return build(*arguments)

    colours.Colours = build_if_there_are_no_lines
    device.choose("COLOURS")
    assert device.screen == "colours"
    device.click("b")
    assert device.labels == labels and device.line.label == "COLOURS"
    device.assert_fresh()


def test_a_module_goes_with_the_screen_or_job_that_imported_it(device):
    loaded = device.module("sys").modules
    device.run(1000)
    before = set(loaded)
    device.choose("MODES", "CUSTOM")
    assert "stackwell.modes.shared.catalogue" in loaded
    device.click("b", "b")
    assert set(loaded) == before
    device.start("dig")
    in_play = set(loaded)
    screens = {name for name in in_play if name.count(".") > 2 or "stackwell.play." in name}
    assert {name.rpartition(".")[2] for name in screens} == {"menu", "overlay", "pause"}  # kept
    device.pause()
    assert "stackwell.formats.game_writer" not in loaded and "game0.sav" in device.files()
    device.choose("OPTIONS")
    device.click("b", "b")
    assert set(loaded) == in_play
