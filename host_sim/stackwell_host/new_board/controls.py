"""Learns the stick and the buttons by having them pressed, and tries the buzzer."""

from collections.abc import Callable, Sequence
from functools import partial

from stackwell_host import rp2040
from stackwell_host.boards import DIRECTIONS
from stackwell_host.boards.values import BUTTON_NAMES, nearest
from stackwell_host.errors import UserError
from stackwell_host.new_board.probe import PATIENCE_S, Probe, Settings
from stackwell_host.new_board.questions import Pins, ask, choose, confirm

News = Callable[[list[int]], None]


def learn_stick(probe: Probe, pins: Pins) -> Settings:
    question = "\nThe two outputs of an analogue stick (Enter for none):"
    while named := pins.several("STICK", question, (0, 2), rp2040.ADC_PINS):
        prompts = [f"Push the stick {way} and let go." for way in ("RIGHT", "DOWN")]
        _, *pushes = _prompted(prompts, partial(probe.tilts, named))
        if len(pushes) == len(prompts):
            (x_pin, x_rose), (y_pin, y_rose) = pushes
            return {"STICK": (x_pin, y_pin), "STICK_INVERT": (not x_rose, not y_rose)}
        print(f"  Nothing moved for {PATIENCE_S} s. Check its wires, and that it has 3.3 V.")
    return {}


def learn_buttons(probe: Probe, pins: Pins, *, has_stick: bool) -> Settings:
    offered = [name for name in BUTTON_NAMES if not (has_stick and name in DIRECTIONS)]
    counts = range(2 if has_stick else 4, len(offered) + 1)
    while True:
        question = "\nThe pins that have buttons, in any order, such as 2-5 15 17:"
        named = pins.several("BUTTONS", question, counts)
        active_high = choose("What does a button connect its pin to?", ("ground", "3v3"))
        names = _ask_names(len(named), offered)
        listen = partial(probe.presses, named, active_high != "ground")
        stuck, *pressed = _prompted([f"Press {name.upper()}." for name in names], listen)
        if len(pressed) == len(names):
            buttons = {name: pin for name, (pin,) in zip(names, pressed, strict=True)}
            return {"BUTTONS": buttons, "BUTTONS_ACTIVE_HIGH": active_high != "ground"}
        if stuck:
            print(f"  {_listed(stuck)}: down with nothing pressed. Check the wiring.")
        else:
            silent = [pin for pin in named if [pin] not in pressed]
            print(f"  No press came for {PATIENCE_S} s, on {_listed(silent)}. Check the wiring.")


def learn_buzzer(probe: Probe, pins: Pins, backlight: int | None) -> Settings:
    print()
    while (pin := pins.optional("BUZZER", "a piezo")) is not None:
        probe.beep(pin)
        if confirm("Did it beep?"):
            shared = backlight is not None and rp2040.pwm_slice(pin) == rp2040.pwm_slice(backlight)
            return {"BUZZER": pin} | ({"BACKLIGHT_HZ": None} if shared else {})
    return {}


def _ask_names(count: int, offered: list[str]) -> list[str]:
    has_pad = "up" in offered and count >= 6
    usual = [name for name in offered if has_pad or name not in DIRECTIONS][:count]
    needed = usual[: 6 if has_pad else 4 if "up" in offered else 2]

    def read(answer: str) -> list[str]:
        names = answer.lower().replace(",", " ").split() or usual
        for name in names:
            if name not in offered:
                raise UserError(f"there is no button {name!r}; {nearest(name, offered)}")
        if len(set(names)) != count or len(names) != count or not {*needed} <= {*names}:
            raise UserError(f"give {count} different names, with {' '.join(needed)} among them")
        return names

    return ask(f"Their names, from {' '.join(offered)} (Enter for {' '.join(usual)}):", read)


def _prompted(prompts: Sequence[str], listen: Callable[[News], None]) -> list[list[int]]:
    """All the board's news. The first is empty if it is ready, and each other answers a prompt."""
    heard: list[list[int]] = []

    def hear(news: list[int]) -> None:
        heard.append(news)
        if len(heard) > 1:
            print(f"  GP{news[0]}")
        if not heard[0] and len(heard) <= len(prompts):
            print(prompts[len(heard) - 1], flush=True)

    listen(hear)
    return heard


def _listed(pins: list[int]) -> str:
    return ", ".join(f"GP{pin}" for pin in pins)
