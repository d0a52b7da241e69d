"""The build's rewriting of the device's modules changes nothing that they do."""

import ast
import re
import textwrap

import pytest

from stackwell_host.boards import load_board
from stackwell_host.errors import UserError
from stackwell_host.install import build, layout
from stackwell_host.install.shrink import shrink
from stackwell_host.sim import loader
from tests.bot.pins import play_at_pins
from tests.device.handheld import SMALL, Handheld
from tests.device.test_walk import walk
from tests.emulated.chip import QUICK, Chip

# MicroPython's pools of names hold 20, 40 and so on to 640. One more would take about 10 KB.
NAMES_IN_SIX_POOLS = 1260
NUMBERS = "from micropython import const\nONE = const(1)\nLESS = const(ONE - 3)\n"


def modules(main, **others):
    """`main` is the module pkg.main, and pkg.numbers is always there."""
    texts = {"main": main, "numbers": NUMBERS} | others
    return {"pkg": b""} | {
        f"pkg.{name}": textwrap.dedent(text).encode() for name, text in texts.items()
    }


def shrunk(main, **others):
    return shrink(modules(main, **others))["pkg.main"].decode()


def result_of(sources):
    """The `result` of pkg.main, with the modules in a namespace of their own."""
    texts = {name: source.decode() for name, source in sources.items()}
    texts |= {"micropython": "def const(value): return value", "_foreign": "_version = 7"}
    own = loader.Loader(dict(__builtins__), texts)
    for name in texts:
        own.load(name)
    return own.load("pkg.main").result


def test_constants_are_folded_and_their_module_is_not_loaded():
    main = "from pkg import numbers\nfrom pkg.numbers import LESS as L\nx = numbers.ONE + L\n"
    assert shrunk(main) == "pass\npass\nx = 1 + -2\n"
    assert shrink(modules(main))["pkg.numbers"] == b"pass\npass\npass\n"


def test_what_only_people_and_the_type_checker_read_is_dropped():
    main = '"""Words."""\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\nx = 1\n'
    assert shrunk(main) == "pass\npass\npass\n\nx = 1\n"


def test_private_names_are_shared_between_modules_and_public_ones_stay():
    both = shrink(modules("def _one(): pass\npublic = _one", other="_two = 2"))
    assert b"public = _0" in both["pkg.main"] and both["pkg.other"] == b"_0 = 2\n"


def test_parameters_are_renamed_unless_some_call_names_them():
    text = shrunk("def f(self, width, height):\n    return width * height", other="g(height=1)")
    assert text == "def f(self, _1_, height):\n    return _1_ * height\n"


SAME_RESULT = {
    "a negative constant under a power": "from pkg.numbers import LESS\nresult = LESS ** 2",
    "an annotated constant": """
        from micropython import const
        A: int = const(2)
        B = const(A + 1)
        result = B
    """,
    "the other branch of a guard": """
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            result = 1
        else:
            result = 2
        if not TYPE_CHECKING:
            result += 1
    """,
    "a constant shadowed": """
        from pkg.numbers import ONE
        def f(ONE):
            return ONE
        class C:
            ONE = 7
            def g(self):
                return ONE
        result = f(5), [ONE for ONE in (6,)], (lambda ONE: ONE)(8), C.ONE, C().g(), ONE
    """,
    "a module shadowed": """
        from pkg import numbers
        class Other:
            ONE = 9
        def f(numbers):
            return numbers.ONE
        result = f(Other), numbers.ONE
    """,
    "an import within one function": """
        ONE = 5
        def f():
            from pkg.numbers import ONE
            return ONE
        result = f(), ONE
    """,
    "an import below its use": """
        def f():
            return ONE
        from pkg.numbers import ONE
        result = f()
    """,
    "an import that is passed on": "from pkg.between import Base\nresult = Base().get()",
    "a private global, nonlocal and exception": """
        _count = 0
        def f():
            global _count
            _step = 1
            def g():
                nonlocal _step
                _step += 1
            g()
            try:
                raise ValueError(_step)
            except ValueError as _error:
                _count += _error.args[0]
        f()
        result = _count
    """,
    "a private alias": "from pkg.base import Base as _B\nresult = _B().get()",
    "a private name of a foreign module": """
        import _foreign
        from _foreign import _version
        result = _foreign._version + _version
    """,
    "a private keyword": "def f(a=1, _b=2):\n    return a, _b\nresult = f(_b=3)",
    "a name in a string": """
        class C:
            _plain, _on_a, _at_b = 1, 2, 3
        result = getattr(C, "_plain"), getattr(C, "_on_" + "a"), getattr(C, "_at_%s" % "b")
    """,
    "a subclass's own private names": """
        from pkg import base
        class C(base.Base):
            def set(self):
                self._mine = 2
                return self.get(), self._mine
        result = C().set()
    """,
    "a base's base": """
        from pkg.middle import Middle as Renamed
        class C(Renamed):
            def set(self):
                self._mine = 2
                return self.get(), self._mine
        result = C().set()
    """,
    "a private name put on a stranger": """
        from pkg.base import Base
        stranger = Base()
        stranger._mine = 2
        result = stranger.get(), stranger._mine
    """,
    "parameters that are more than variables": """
        shared = 1
        def f(a, b, c, d, shared):
            def g():
                nonlocal a
                a += 1
            def h():
                global shared
                return shared
            g()
            def b():
                return 2
            from pkg.base import Base as c
            class C:
                d = 4
            return a, b(), c().get(), C.d, h()
        result = f(0, 0, 0, 0, 0)
    """,
}
CLASSES = {
    "base": """
        class Base:
            def __init__(self):
                self._theirs = 1
            def get(self):
                return self._theirs
    """,
    "between": "from pkg.base import Base",
    "middle": "from pkg.base import Base\nclass Middle(Base):\n    pass",
}


@pytest.mark.parametrize("main", SAME_RESULT.values(), ids=SAME_RESULT)
def test_it_does_the_same(main):
    written = modules("", **CLASSES)
    del written["pkg.main"]  # so that it is loaded last
    written["pkg.main"] = textwrap.dedent(main).encode()
    assert result_of(shrink(written)) == result_of(written)


@pytest.mark.parametrize(
    "main",
    [
        "pass\nfrom pkg.numbers import *",
        "pass\nfrom . import numbers",
        "pass\nimport pkg.numbers",
        "import pkg\npkg.numbers.ONE",
        "from pkg import numbers\ngetattr(numbers, name)",
        "from pkg import numbers\nnumbers.ONE = 2",
        "from pkg.numbers import ONE\nONE = 2",
        "from pkg.numbers import ONE\ndef f(): global ONE",
        "from pkg.numbers import ONE\ndef f(ONE=ONE): pass",
        "from pkg.numbers import ONE\nTWO = const(ONE + 1)",
        "A = const(1)\nA = const(2)",
        "pass\nfrom pkg.numbers import ONE as taken",
        "pass\nfrom pkg import numbers as taken",
        "pass\nf(**arguments)",
        "_long = 1\n_0 = 2",
        "Base = dict\nclass C(Base): pass",
    ],
)
def test_what_cannot_be_followed_stops_the_build_at_its_line(main):
    with pytest.raises(UserError, match=r"cannot shrink pkg\.main, line 2"):
        shrunk(main, other="from pkg.main import taken")


def statements(source):
    found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt))
    return {(node.lineno, type(node)) for node in found if not isinstance(node, ast.Pass)}


def test_every_statement_of_the_game_stays_on_its_line():
    for path, source in build.sources().items():
        before, after = statements(source), statements(build.shrunk_sources()[path])
        assert after <= before, path
        assert not {kind for _, kind in before - after} & {ast.Return, ast.For, ast.While}, path


def test_a_board_file_is_not_rewritten(monkeypatch):
    """Its settings are read by name, by code that the shrinker never sees beside it."""

    def marking(sources):
        return {name: source + b"\nWAS_SHRUNK = 1\n" for name, source in sources.items()}

    board = load_board("ili9341")
    as_written = build.compile_module(f"{layout.BOARD_MODULE}.py", board.source().encode())
    monkeypatch.setattr(build, "shrink", marking)
    monkeypatch.setattr(build, "shrunk_sources", build.shrunk_sources.__wrapped__)
    files = build.device_files(board)
    assert b"WAS_SHRUNK" in files[layout.PACK]
    assert files[layout.BOARD_FILES[0]] == as_written


def tour(handheld):
    """Yields after each of a game, its menus, its replay, practice, a theme and random presses."""
    handheld.play("squares")
    yield play_at_pins(handheld, 12)
    handheld.pause()
    yield handheld.choose("FILES", "1")
    handheld.click("b", "b")
    handheld.top_out()
    handheld.wait_for(lambda: handheld.screen == "results")
    yield handheld.ready()
    handheld.choose("TITLE", "REPLAYS", "LAST GAME")
    yield handheld.run(2000)
    handheld.click("b", "b")
    handheld.set_options({"practice.hint": 1})
    handheld.choose("MODES", "PRACTICE", "START")
    yield handheld.tap("up", 10, 500)
    yield handheld.use_theme("lanterns")
    handheld.pause()
    handheld.choose("QUIT")
    yield walk(handheld, 400, seed=1)


def seen_from_outside():
    with Handheld(SMALL, extras=True) as handheld:
        pictures = [handheld.panel.pixels().tobytes() for _ in tour(handheld)]
        files = {path.name: path.read_bytes() for path in handheld.data_dir.rglob("*.*")}
        return pictures, files, handheld.pwm_trace, handheld.panel.bytes_received


def test_the_shrunk_game_shows_sounds_and_stores_the_same(monkeypatch):
    pictures, files, tones, _ = as_written = seen_from_outside()
    assert len(set(pictures)) == len(pictures) and len(files) >= 4 and tones

    found = {
        build.dotted(path): (loader._compile(source.decode(), path), path.endswith("__init__"))
        for path, source in build.shrunk_sources().items()
    }
    monkeypatch.setattr(loader, "_find", found.get)
    assert seen_from_outside() == as_written


LOAD_EVERYTHING = """
import gc, micropython
from stackwell.ui.loading import FOR_PLAY, load, make_room
load(FOR_PLAY)
for name in {names!r}.split():
    __import__(name)
    if gc.mem_free() < 20_000:
        make_room()
micropython.qstr_info()
"""


@pytest.mark.emulator
@pytest.mark.long
def test_all_the_names_fit_in_six_pools():
    """A name stays in the heap when its module has gone, so a long session meets them all."""
    chip = Chip(QUICK).boot()
    chip.interrupt()
    # The self-test is never loaded beside the game.
    names = " ".join(build.dotted(path) for path in build.sources() if "selftest" not in path)
    report = chip.repl(LOAD_EVERYTHING.format(names=names), limit=20_000)
    pools, count = map(int, re.search(r"n_pool=(\d+), n_qstr=(\d+)", report).groups())
    assert count <= NAMES_IN_SIX_POOLS and pools == 6
