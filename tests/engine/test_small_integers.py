"""No result, not even one in the middle of an expression, leaves MicroPython's small integers.

The unix port has 63 bits, so it cannot show this. Here the source runs with every operator checked.
"""

import __future__

import ast
import builtins
import functools
import importlib.util
import types
from pathlib import Path

import pytest

from stackwell.engine.modes import MODES
from stackwell.engine.rng import MAX_SEED
from stackwell_host.sim import loader
from tests.bot.pins import play_at_pins
from tests.device.handheld import SMALL, Handheld
from tests.engine import inputs, rerun


def small(value):
    if isinstance(value, int) and not -(2**30) <= value < 2**30:
        raise OverflowError(value)
    return value


class CheckOperators(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        is_viper = any("viper" in ast.unparse(each) for each in node.decorator_list)
        return node if is_viper else self.generic_visit(node)  # its integers are machine words

    def visit_BinOp(self, node):
        return self._checked(self.generic_visit(node))

    def visit_AugAssign(self, node):
        result = ast.parse(ast.unparse(node.target), mode="eval").body
        return [self.generic_visit(node), ast.Expr(self._checked(result))]

    def _checked(self, node):
        return ast.Call(ast.Name("CHECK_SIZE", ast.Load()), [node], [])


def run_checked(source, name="checked"):
    module = types.ModuleType(name)
    module.__builtins__ = vars(builtins) | {"__import__": checked_import, "CHECK_SIZE": small}
    tree = ast.fix_missing_locations(CheckOperators().visit(ast.parse(source)))
    exec(compile(tree, name, "exec"), vars(module))
    return module


@functools.cache
def checked(name):
    return run_checked(Path(importlib.util.find_spec(name).origin).read_text(), name)


def checked_import(name, scope=None, names=None, wanted=(), level=0):
    if not name.startswith("stackwell."):
        return __import__(name, scope, names, wanted, level)
    module = checked(name)
    for part in wanted:
        if not hasattr(module, part):
            setattr(module, part, checked(f"{name}.{part}"))
    return module


@pytest.mark.parametrize("source", ["x = (1 << 30) >> 1", "x = 1 << 29\nx *= 2"])
def test_the_check_catches_an_overflow(source):
    with pytest.raises(OverflowError):
        run_checked(source)


@pytest.mark.parametrize(("mode", "arguments"), inputs.SETUPS + inputs.UNMODELLED_SETUPS, ids=str)
def test_the_engine_and_the_player_keep_to_small_integers(mode, arguments):
    game = checked(rerun.__name__).start(mode, arguments, {}, MAX_SEED)
    for _ in checked(inputs.__name__).actions(game, 1, 0.02, 900):
        pass
    assert game.score.pieces > 3


@pytest.mark.parametrize("mode", ["marathon", "classic"])
def test_counters_stop_short_of_overflow(mode):
    game = checked(rerun.__name__).start(mode, [9, 0][: 2 if mode == "marathon" else 1], {}, 1)
    limits = checked("stackwell.engine.scoring")
    score = game.score
    score.total = score.points = limits.MAX_SCORE
    score.lines = score.pieces = limits.MAX_COUNT
    game.ticks = last_tick = checked("stackwell.engine.game").MAX_TICKS
    for action in inputs.actions(rerun.start(mode, [9], {}, 1), 1, 0, 1500):
        rerun.feed(game, action)
    assert sum(score.clears)
    assert (score.total, score.points, game.ticks) == (limits.MAX_SCORE,) * 2 + (last_tick,)
    assert (score.lines, score.pieces, score.level) == (limits.MAX_COUNT,) * 2 + (limits.MAX_LEVEL,)


@pytest.fixture
def overflows(monkeypatch):
    """Has the simulator check every operator of every module, and list the results too large."""
    found = []

    def note(value):
        if isinstance(value, int) and not -(2**30) <= value < 2**30:
            found.append(value)
        return value

    def execute(self, code, module):
        vars(module).update(__builtins__=self._builtins, CHECK_SIZE=note)
        exec(code, vars(module))

    monkeypatch.setattr(loader, "_find", find_checked)
    monkeypatch.setattr(loader.Loader, "_execute", execute)
    return found


@functools.cache
def find_checked(name, find=loader._find):
    if found := find(name):
        path = Path(found[0].co_filename)
        tree = ast.fix_missing_locations(CheckOperators().visit(ast.parse(path.read_text())))
        return compile(tree, path, "exec", __future__.annotations.compiler_flag), found[1]
    return None


@pytest.mark.parametrize(
    "mode", [pytest.param(mode, marks=() if mode == "dig" else pytest.mark.long) for mode in MODES]
)
def test_the_whole_firmware_keeps_to_small_integers_in_play(overflows, mode):
    with Handheld(SMALL) as handheld:
        for _ in range(8):
            handheld.shell.hardware.new_seed()
        assert overflows  # of the 32 random bits, outside play: so the check sees the firmware
        handheld.set_options({"meter": 1})
        handheld.play(mode, seed=MAX_SEED)
        overflows.clear()
        assert play_at_pins(handheld, 12).score.pieces
        assert overflows == []
