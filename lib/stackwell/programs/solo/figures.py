"""What the results say of a game, beyond its record."""

from stackwell.menus.statistics import clears, speed_and_finesse
from stackwell.menus.wording import clock
from stackwell.replay.session import SPLITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.engine.finesse import Finesse
    from stackwell.modes import Figures
    from stackwell.replay.session import Session


def figures_of(session: "Session", finesse: "Finesse") -> "Figures":
    """The most telling first: the results show three or four of those on their first page."""
    game, own = session.game, session.mode_file.results(session.game)
    score, rules = game.score, game.rules
    speed = speed_and_finesse(game, session.counts, finesse.applies)
    totals: Figures = [("LINES", score.lines)]
    totals.append(("LEVEL", score.level) if rules.first_level_up else ("TIME", clock(game.ticks)))
    totals += [("TIME", clock(game.ticks)), ("SCORE", score.total), ("PIECES", score.pieces)]
    if hasattr(session.mode_file, "progress"):  # a race
        ordered = speed + own[:1] + _splits(session) + totals + own
    else:
        ordered = totals[:2] + own[:2] + totals + speed + own
    figures = [each for at, each in enumerate(ordered) if each not in ordered[:at]]
    if rules.clear_delay is None:
        figures.append(("DELAY", "%d F" % game.clear_delay()))
    figures += clears(game)
    return figures + [("FAULTS", finesse.faults)] * finesse.applies


def _splits(session: "Session") -> "Figures":
    """At each quarter of the goal that was reached."""
    figures: Figures = []
    game = session.game
    goal = session.mode_file.progress(game, *session.arguments)[0]
    for quarter in (1, 2, 3, 4):
        mark = -(-goal * quarter // 4)
        split = session.splits[SPLITS * quarter // 4 - 1]
        if game.rules.time_limit and game.ticks >= mark:
            figures.append(("AT %dS" % (mark // 60), split))
        elif split:
            figures.append(("AT %d" % mark, clock(split)))
    return figures
