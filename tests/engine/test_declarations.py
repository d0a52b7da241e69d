"""What the mode files declare agrees with their code, and with the files that players have."""

import inspect
import re

import pytest

from stackwell.engine import events
from stackwell.engine.handling import Handling
from stackwell.engine.modes import MODES
from stackwell.engine.state import fields
from stackwell.modes import load
from stackwell.modes.declarations import Mode, Option, Table
from stackwell.profile.options import OPTIONS
from stackwell_host.errors import UserError
from tools import registry
from tools.catalogue import declared_modes

# Version 1's numbers, which are places in these lists.
MODES_1 = "marathon sprint ultra dig squares classic custom"
TABLES_1 = "MARATHON,ENDLESS,SPRINT,ULTRA,DIG 10,DIG 18,DIG 100,SQUARES,ENDLESS SQUARES,CLASSIC"
OPTIONS_1 = """das=10 arr=2 soft_drop=100 drop_guard=8 keep_charge=1 slip_filter=0 ghost=1
    previews=5 music=50 effects=70 tune=0 brightness=100 reduced_motion=0 meter=0 mode=0
    marathon.level=1 marathon.lines=150 dig.rows=10 squares.lines=150 classic.level=0
    custom.width=10 custom.height=20 custom.kicks=1 custom.hold=1 custom.ghost=1 custom.previews=5
    custom.bag=1 custom.fall_ms=500 custom.extra_shapes=0 practice.gravity=0 practice.hint=0"""


def numbered(pairs):
    assert len(dict(pairs)) == len(pairs), "a number is used twice"
    return dict(pairs).items()


def test_numbers_are_unique_and_keep_their_meaning():
    modes = declared_modes()
    options = [(row[0], f"{row[1]}={row[2]}") for row in OPTIONS]
    options += [(o.number, f"{m.name}.{o.key}={o.default}") for m in modes for o in m.options]
    tables = [(table.number, table.name) for mode in modes for table in mode.tables]
    assert numbered([(mode.number, mode.name) for mode in modes]) >= {*enumerate(MODES_1.split())}
    assert numbered(options) >= {*enumerate(OPTIONS_1.split())}
    assert numbered(tables) >= {*enumerate(TABLES_1.split(","))}


def option(number):
    return Option(number, "every", 0, (0, 1), "RISE", "")


@pytest.mark.parametrize(
    ("mode", "message"),
    [
        (Mode(1, "tide", ""), "mode number 1 .* sprint.py and tide.py"),
        (Mode(255, "tide", ""), "tide.py has mode number 255"),
        (Mode(40, "tide", "", [option(0)]), "option number 0 .* das of .* every of tide.py"),
        (Mode(40, "tide", "", [option(56)]), "option number 56 .* colours and every of tide.py"),
        (Mode(40, "tide", "", [option(400)] * 2), "option number 400 .* tide.py .* tide.py"),
        (Mode(40, "tide", "", (), [Table(30, "TIDE")]), "table number 30 .* Versus.* and TIDE of"),
        (Mode(40, "tide", "", (), [Table(3, "TIDE")]), "table number 3 .* ULTRA .* TIDE"),
        (Mode(40, "tide", "", (), [Table(400, "ULTRA")]), "ultra.py .* tide.py .* best-ultra"),
    ],
)
def test_a_clash_is_refused_with_both_names(mode, message):
    with pytest.raises(UserError, match=message):
        registry.page([*declared_modes(), mode])


@pytest.mark.parametrize("name", MODES)
def test_a_modes_options_are_the_arguments_of_its_rules(name):
    mode = load(name).MODE
    arguments = inspect.signature(MODES[name]).parameters.values()
    assert mode.name == name
    assert [(o.key, o.default) for o in mode.options] == [(a.name, a.default) for a in arguments]
    assert all(option.default in option.values for option in mode.options)


def test_each_setting_of_the_handling_is_an_option_within_its_limits():
    rows = {row[1]: row for row in OPTIONS}
    for _, name, least, most in fields(Handling(), Handling.STATE):
        if name in ("early_input", "old_timing"):  # the same in every new game
            continue
        assert least <= min(rows[name][3]) and max(rows[name][3]) <= most


@pytest.mark.parametrize("mode", MODES)
def test_a_mode_s_own_events_are_none_of_the_engine_s(mode):
    """With NEW_ROUND's bit, say, it would write to flash while a piece is falling."""
    taken = 0
    for name, bits in vars(events).items():
        taken |= bits if name.isupper() and name != "OWN" else 0
    shifts = re.findall(r"events\.OWN(?: << (\d+))?", inspect.getsource(load(mode)))
    assert not [shift for shift in shifts if events.OWN << int(shift or 0) & taken]
