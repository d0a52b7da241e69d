"""Run by the unix port: plays with the collector off, and reports each step that allocates."""

import gc

import micropython
from chip import drive, flash_writes, notes_played, pin_of, plug_in, power_on
from hands import choose, playing, say, screen_name, shell, tap, wait, wait_for

_OVER = 3
_step = 0
_trap_at = 0  # the heap is locked for that step, so that a crash names the line


def watching(name, script):
    """Run a script that itself allocates nothing. A step that saves is let off."""
    global _step  # noqa: PLW0603
    game = shell().screen.game
    first = size = steps = saves = 0
    gc.disable()
    used, asked, writes = gc.mem_alloc(), micropython.mem_current(), flash_writes()
    for _ in script:
        _step += 1
        steps += 1
        if _step == _trap_at:
            micropython.heap_lock()
        yield
        if micropython.mem_current() == asked:  # `mem_alloc` takes longer than a frame
            continue
        before, used, asked = used, gc.mem_alloc(), micropython.mem_current()
        if flash_writes() != writes:
            writes = flash_writes()
            saves += 1
        elif used != before:
            first = first or _step
            size += abs(used - before)
    size += abs(gc.mem_alloc() - used)
    gc.enable()
    score = game.score
    say(name, size, first, steps, saves, score.lines, score.level, int(game.phase == _OVER))


def pressing(buttons):
    """Taps with a pause after each. "x+" only presses, and "x-" only releases."""
    moves = [
        (pin_of(name.strip("+-")), name[-1] != "-", name[-1] != "+") for name in buttons.split()
    ]

    def steps():
        for button, down, up in moves:
            if down:
                drive(button, 0)
            yield
            if up:
                drive(button, 1)
            for _ in range(30):
                yield

    return steps()


def until_over():
    game = shell().screen.game

    def steps():
        while game.phase != _OVER:
            yield

    return steps()


def set_mode_option(mode_name, key, value):
    from stackwell.modes import load

    for option in load(mode_name).MODE.options:
        if option.key == key:
            shell().profile.set_mode_option(option.number, value)


def games(modes):
    shell().profile.set_option("meter", 1)
    set_mode_option("custom", "extra_shapes", 1)
    set_mode_option("marathon", "level", 3)  # the next level is a new stage in Lanterns
    set_mode_option("versus", "level", 13)  # it plays combos, which take the most kinds of tactics
    set_mode_option("versus", "handicap", 2)
    set_mode_option("versus", "rounds", 1)
    for mode in modes:
        yield from choose("MODES", mode.upper())
        if screen_name().endswith("Setup"):
            yield from choose("START")
        yield from wait_for("Play")
        yield from watching(mode, playing(12))
        yield from wait_for("MatchResults" if mode == "versus" else "Results")
        yield from tap("b")


def others():
    yield from choose("REPLAYS", "BEST MARATHON")
    yield from watching("replay-keys", pressing("left right a right right left a right right"))
    yield from watching("replay", until_over())
    yield from tap("b", "b")

    yield from wait_for("Demo")
    yield from watching("demo", wait(900))
    yield from tap("a")

    shell().profile.set_option("practice.hint", 1)
    yield from choose("MODES", "PRACTICE", "START")
    yield from watching("practice", playing(5, to_the_end=False))
    faults_undo_reset = (
        "left right up a a a a up down+ down- y+ left left right y- up y+ down y- up"
    )
    yield from watching("practice-keys", pressing(faults_undo_reset))

    shell().profile.set_option("practice.shuffle", 1)
    shell().profile.set_option("finesse", 2)
    shell().navigation.switch_over_title("home.practice_setup.PracticeSetup")
    yield from wait_for("PracticeSetup")
    yield from choose("DRILL")
    while shell().screen.menu.items[1].value != "DT CANNON":
        yield from tap("right")
    yield from choose("START")
    redo_miss_repeat = "left right up x up up up up y+ left left right y- up up"
    yield from watching("opener", pressing(redo_miss_repeat))


def learning():
    ends_a_demonstration = "up " + "down- " * 8 + "a"
    for number, name, buttons in (
        (1, "lesson", "up down- " + ends_a_demonstration + " left left left up down- down-"),
        (24, "finesse-lesson", "left right left up down- x up down-"),
        (49, "puzzle", "up y+ left y- up down- up"),
    ):
        shell().navigation.switch("practice.start_lesson.lesson", number)
        yield from wait_for("LessonPlay")
        yield from watching(name, pressing(buttons))
    shell().navigation.switch("practice.start_lesson.finesse", [124, 3, 124])
    yield from wait_for("FinesseDrill")
    yield from watching("finesse-drill", pressing("left up left right up up up"))


def script(theme, modes):
    yield from wait(60)
    shell().profile.set_theme(theme)
    shell().wanted_theme = theme
    yield from wait(20)
    assert shell().display.theme.file_name == theme
    if _trap_at:  # it is closed first after an exception, and the crash screen needs the heap
        shell().hardware.speaker.close = micropython.heap_unlock
    yield from games(modes)
    yield from others()
    yield from learning()
    say("notes", notes_played())


def main(image, theme, modes, trap_at="0"):
    global _trap_at  # noqa: PLW0603
    _trap_at = int(trap_at)
    plug_in(image)
    power_on(script("" if theme == "default" else theme, modes.split()))
