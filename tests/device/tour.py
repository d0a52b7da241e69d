"""Every screen that the programs define, and a tour that finds them by trying each menu line."""

import ast
from pathlib import Path

import stackwell
from tests.link.peer import link_screens

TITLE = "home.title.Title"
_FOLDERS = ("programs", "play", "menus")


def _screen_classes():
    """The classes that descend from Screen, less those that are only bases for others."""
    bases = {
        node.name: [ast.unparse(base) for base in node.bases]
        for folder in _FOLDERS
        for path in (Path(stackwell.__file__).parent / folder).rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    }

    def is_screen(name):
        return name == "Screen" or any(map(is_screen, bases.get(name, ())))

    abstract = {base for each in bases.values() for base in each} - {"MatchResults"}
    return set(filter(is_screen, bases)) - abstract


SCREENS = _screen_classes()
NEED_A_PEER = {"LinkPause", "LinkResults"}


def name_of(handheld):
    return type(handheld.shell.screen).__name__


def tour(handheld):
    """Yields on each screen, once for each heading. It fails if it has missed a class."""
    seen = set()
    handheld.play()
    handheld.top_out()
    handheld.wait_for(lambda: name_of(handheld) == "Results", step_ms=50)
    handheld.ready()
    yield from _visit(handheld, seen)
    handheld.choose("INITIALS")
    yield from _visit(handheld, seen)
    _follow(handheld, [])
    handheld.play("versus", level=1)
    yield handheld.shell.screen
    handheld.top_out()
    handheld.wait_for(lambda: name_of(handheld) == "MatchResults", step_ms=50)
    handheld.ready()
    yield from _visit(handheld, seen)
    _follow(handheld, [])
    for _ in link_screens(handheld):
        yield from _visit(handheld, seen)
    handheld.play()
    handheld.pause()
    yield from _visit(handheld, seen)
    handheld.choose("FILES", "1")
    _follow(handheld, [])
    yield from _crawl(handheld, [], seen)
    _follow(handheld, [])
    handheld.choose("REPLAYS", "LAST GAME")
    handheld.click("a", "b")
    yield from _visit(handheld, seen)
    handheld.choose("STATISTICS")
    yield from _visit(handheld, seen)
    handheld.shell.navigation.switch("watch.demo.Demo")
    handheld.ticks(2)
    handheld.ready()
    yield from _visit(handheld, seen)
    missed = SCREENS - {name for name, _ in seen}
    assert not missed, missed


def _identity(handheld):
    return name_of(handheld), getattr(handheld.shell.screen, "heading", "")


def _visit(handheld, seen):
    seen.add(_identity(handheld))
    yield handheld.shell.screen


def _follow(handheld, path):
    handheld.shell.navigation.switch(TITLE)
    handheld.ticks(2)
    handheld.ready()
    for step in path:
        _take(handheld, step)


def _take(handheld, step):
    if step is None:
        handheld.pause()
    else:
        handheld.shell.screen.menu.move_to(step)
        handheld.click("a")


def _crawl(handheld, path, seen):
    screen = handheld.shell.screen
    yield from _visit(handheld, seen)
    if hasattr(screen, "gestures"):
        steps = [None]
    else:
        items = screen.menu.items if hasattr(screen, "menu") else ()
        avoided = ("EXIT", "DELETE", "OVERWRITE") if name_of(handheld) != "Choices" else ()
        steps = [at for at, item in enumerate(items) if item.action and item.label not in avoided]
    here = _identity(handheld)
    for step in steps if name_of(handheld) != "Buttons" else ():
        _take(handheld, step)
        if _identity(handheld) not in seen:
            yield from _crawl(handheld, [*path, step], seen)
        stack = handheld.shell.navigation.stack
        if screen in stack[:-1] and hasattr(screen, "menu"):
            handheld.shell.navigation.back(len(stack) - 1 - stack.index(screen))
            handheld.ready()
        elif step != steps[-1] and handheld.shell.screen is not screen:
            _follow(handheld, path)
            screen = handheld.shell.screen
            assert _identity(handheld) == here
