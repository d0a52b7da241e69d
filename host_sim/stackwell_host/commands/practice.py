"""`stackwell practice`: list and share what can be practised, and keep boards of your own."""

import argparse
import json
import re
import unicodedata

from stackwell.formats.envelope import Damaged
from stackwell.practice import drill_file
from stackwell.practice.drill import GOALS, Drill
from stackwell.practice.drills import DRILLS, EMPTY
from stackwell_host.drills.from_fumen import add_placements
from stackwell_host.drills.library import Entry, entries
from stackwell_host.errors import UserError
from stackwell_host.fumen import is_fumen, pages_from
from stackwell_host.user_data import data_root, open_data
from stackwell_host.user_data.drill_files import DrillFiles, file_stem

MAX_DRILLS = 30
_HINTS = {
    "": "PLAY AS YOU LIKE",
    "lines": "LINES TO CLEAR: {}",
    "spin": "T-SPIN LINES AT ONCE: {}",
    "perfect": "PERFECT CLEARS TO MAKE: {}",
    "combo": "CLEARS IN A ROW: {}",
    "split": "CLEAR {} ROWS THAT LIE APART",
    "gold": "GOLD SQUARES TO MAKE: {}",
    "silver": "SILVER SQUARES TO MAKE: {}",
    "quad": "QUADS TO MAKE: {}",
    "b2b": "QUADS OR SPINS, BACK TO BACK",
    "dig": "LOWEST ROWS TO CLEAR: {}",
    "clean": "PIECES WITH NO HOLE: {}",
    "flat": "PIECES TO LAY FLAT: {}",
    "targets": "FILL THE OUTLINES",
}
_COURSE = ("lesson", "puzzle")


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    add = actions.add_parser("add", help="add a board from a fumen")
    add.add_argument("name", metavar="NAME", help=f"up to {drill_file.MAX_NAME} characters")
    add.add_argument("fumen", metavar="FUMEN", nargs="+", help="the string, or a URL that holds it")
    add.add_argument("--page", type=int, default=1, metavar="N", help="its first page (default: 1)")
    add.add_argument("--queue", default="", help="the first pieces, such as TJSZ")
    add.add_argument(
        "--goal", default="", metavar="G[:N]", help=f"one of {', '.join(GOALS)}, as in spin:2"
    )
    add.add_argument("--hint", metavar="TEXT", help=f"up to {drill_file.MAX_HINT} characters")
    add.add_argument(
        "--field-only", action="store_true", help="take the field as a filled well, and no more"
    )
    add.add_argument("--replace", action="store_true", help="overwrite a board of that name")
    listing = actions.add_parser("list", help="list the drills and your own boards")
    listing.add_argument("--all", action="store_true", help="list the lessons and puzzles too")
    show = actions.add_parser("show", help="print one with its solution, and as a fumen to share")
    show.add_argument("name", metavar="NAME", nargs="+", help="as `list --all` gives it")
    for action in (listing, show):
        action.add_argument("--json", action="store_true", help="print JSON")
    remove = actions.add_parser("remove", help="remove one of your boards")
    remove.add_argument("name", metavar="NAME", nargs="+")
    for action, act in ((add, _add), (listing, _list), (show, _show), (remove, _remove)):
        action.set_defaults(act=act)
        where = action.add_mutually_exclusive_group()
        where.add_argument(
            "--port", metavar="P", help="a handheld's port, or auto (default: the simulator)"
        )
        where.add_argument("--data", metavar="DIR", type=data_root, help="as for `stackwell play`")


def run(args: argparse.Namespace) -> None:
    args.act(args)


def _add(args: argparse.Namespace) -> None:
    drill, left_out = _drill(args)
    content = drill_file.pack(drill)
    with open_data(port=args.port, data=args.data) as place:
        there = DrillFiles(place)
        file = there.holding(drill.name)
        if file and not args.replace and there.contents[file] != content:
            raise UserError(
                f"{place} has a board {drill.name}; choose another name or add --replace"
            )
        if not file and len(there.contents) >= MAX_DRILLS:
            raise UserError(f"{place} has {MAX_DRILLS} boards, the most it lists; remove one first")
        place.write({file or there.unused(drill.name): content})
        print(f"Added {drill.name} to {place}. It is under MODES, PRACTICE, DRILL.")
    if drill.solution:
        print(f"Its {len(drill.solution.split())} placements are shown as outlines.")
    if left_out:
        print(left_out)


def _list(args: argparse.Namespace) -> None:
    with open_data(port=args.port, data=args.data, writing=False) as place:
        there = DrillFiles(place)
    listed = [e for e in entries(there.drills.values()) if args.all or e.kind not in _COURSE]
    if args.json:
        print(json.dumps([_heading(entry) for entry in listed]))
        return
    print("Built in:")
    _print_lines([entry for entry in listed if entry.kind != "board"])
    print(f"In {place}:" if there.contents else f"There are none of your own in {place}.")
    _print_lines([entry for entry in listed if entry.kind == "board"])
    for file, error in there.unreadable.items():
        print(f"  {file} cannot be played: {error}")


def _show(args: argparse.Namespace) -> None:
    from stackwell_host.drills.sharing import describe

    typed = " ".join(args.name)
    with open_data(port=args.port, data=args.data, writing=False) as place:
        by_name = {entry.name: entry for entry in entries(DrillFiles(place).drills.values())}
    entry = by_name.get(_capitals(typed)) or by_name.get(_capitals(re.sub("[-_]", " ", typed)))
    if entry is None:
        raise UserError(f"nothing is named {typed[:40]!r}; see `stackwell practice list --all`")
    facts = _heading(entry) | describe(entry.drill)
    if args.json:
        print(json.dumps(facts))
        return
    facts["field"] = facts["field"].replace("/", "\n" + " " * 7)
    print(*(f"{key:<7}{value}" for key, value in facts.items() if value), sep="\n")


def _heading(entry: Entry) -> dict[str, str]:
    return {"name": entry.name, "kind": entry.kind, "hint": entry.drill.hint}


def _remove(args: argparse.Namespace) -> None:
    name = " ".join(args.name)
    with open_data(port=args.port, data=args.data) as place:
        there = DrillFiles(place)
        file = name if name in there.contents else there.meant_by(_capitals(name))
        if file is None:
            raise UserError(
                f"{place} has no board of yours named {name!r}; see `stackwell practice list`"
            )
        place.remove(file)
        print(f"Removed {file} from {place}.")


def _name_and_fumen(args: argparse.Namespace) -> tuple[str, str]:
    """Without quotes, either may arrive as several words."""
    words = args.fumen
    start = next((index for index, word in enumerate(words) if is_fumen(word)), 0)
    return " ".join([args.name, *words[:start]]), "".join(words[start:])


def _drill(args: argparse.Namespace) -> tuple[Drill, str]:
    """The drill, and what of the fumen had to be left out."""
    name, fumen = _name_and_fumen(args)
    goal, count = _goal(args.goal)
    pages = pages_from(fumen, args.page)
    queue = re.sub(r"[\s,]", "", args.queue).upper()
    drill = Drill(_capitals(name), _capitals(args.hint or ""), pages[0].field, queue, goal, count)
    if (quiz := pages[0].quiz) and not (queue or args.field_only):
        drill.queue, drill.hold = quiz.queue[: drill_file.MAX_QUEUE], quiz.hold
    try:
        drill_file.check(drill)
    except Damaged as error:
        raise UserError(f"cannot add {name[:40]!r}: {error}") from None
    if drill.name in [each.name for each in (EMPTY, *DRILLS) if each.goal != "targets"]:
        raise UserError(f"{drill.name} is the name of a built-in board; choose another")
    file_stem(drill.name)  # refuses a name that no file can be named after
    left_out = "" if args.field_only else add_placements(drill, pages, args.page)
    if args.hint is None:
        drill.hint = _HINTS[drill.goal].format(drill.count)
    return drill, left_out


def _goal(text: str) -> tuple[str, int]:
    if not text:
        return "", 0
    goal, _, number = text.lower().partition(":")
    if goal not in GOALS:
        raise UserError(f"unknown goal {goal[:40]!r}; use one of {', '.join(GOALS)}")
    if goal == "targets":  # the fumen's placements make it an opener, and give their own number
        return "", 0
    least = 2 if goal == "split" else 1
    number = number or ("2" if goal in ("spin", "split", "combo") else "1")
    if number not in map(str, range(least, GOALS[goal] + 1)):
        raise UserError(f"the goal's number is out of range; use {goal}:{least} to {GOALS[goal]}")
    return goal, int(number)


def _capitals(text: str) -> str:
    """Text as the handheld's font can show it: accents are dropped."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split()).upper())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _print_lines(listed: list[Entry]) -> None:
    width = max([drill_file.MAX_NAME, *(len(entry.name) for entry in listed)])
    for name, kind, drill in listed:
        hint = ("" if kind == "lesson" else drill.hint).ljust(drill_file.MAX_HINT)
        print(f"  {name:<{width}}  {hint}  {drill.queue}".rstrip())
