"""Finds a place for every saved game of two sides. One gives way only to its own continuation."""

from stackwell.formats import input_file
from stackwell.formats.envelope import GAME, INPUT
from stackwell.replay.recorder import BUFFER_SIZE, CAPACITY, MOST_PARTS
from stackwell_host.merge.kinds import GAMES, GOOD, game_in, health

TYPE_CHECKING = False
if TYPE_CHECKING:
    from stackwell.replay.session import Session

INTERRUPTED = GAMES[0]
_INPUT_START = BUFFER_SIZE - CAPACITY  # in a recording


class SavedGame:
    """`session` is None for a game that this release cannot play.

    `files` hold the parts of long recordings.
    """

    def __init__(self, name: str, content: bytes, files: "dict[str, bytes]") -> None:
        self._files = files
        self.content = content
        self.session = game_in(content) if health(GAME, content) == GOOD else None
        # A browser calls its second download "game1 (1).sav". Any other name asks for a slot.
        self.home = name[:5].lower() + ".sav" if name[:5].lower() + ".sav" in GAMES else GAMES[1]
        self.name = name
        self.is_waiting = name != self.home and name.partition(".")[0] + ".sav" == self.home

    def is_over(self, finished: "set[int]") -> bool:
        """A slot outlives its game, and a game that is not ranked may have begun again from one."""
        session = self.session
        return bool(
            self.home == INTERRUPTED
            and session
            and session.ranked
            and session.game.seed in finished
        )

    def continues(self, earlier: "SavedGame") -> bool:
        """Whether both were interrupted, and this is the same game played on."""
        new, old = self.session, earlier.session
        if not (new and old and self.home == earlier.home == INTERRUPTED):
            return False
        is_same = new.mode == old.mode and new.game.seed == old.game.seed
        is_later = new.game.ticks >= old.game.ticks
        return is_same and is_later and self._input(new).startswith(self._input(old))

    def _input(self, session: "Session") -> bytes:
        recorded, part = bytes(session.recording[_INPUT_START:]), session.part
        for _ in range(part & MOST_PARTS):
            content = self._files.get(input_file.name_of(part), b"")
            if health(INPUT, content) == GOOD:
                part, earlier = input_file.unpack_part(content)
                recorded = bytes(earlier) + recorded
        return recorded

    def makes_needless(self, other: "SavedGame") -> bool:
        return self.content == other.content or self.continues(other)


def place(games: "dict[str, SavedGame]", others: "list[SavedGame]") -> "list[tuple[str, str]]":
    """Add `others` to `games`, which keep their places. Returns the moves, as (from, to)."""
    before = list(games.values())
    homeless = []
    for game in others:
        there = games.get(game.home)
        if there and there.makes_needless(game):
            continue
        is_known = any(each.makes_needless(game) for each in before)
        if there and game.continues(there):
            games[game.home] = game
        elif there or game.is_waiting:
            homeless.append(game)
        elif game.home == INTERRUPTED or not is_known:
            games[game.home] = game
    moves = []
    for game in homeless:
        if not any(each.makes_needless(game) for each in games.values()):
            name = _free_name(games, game)
            games[name] = game
            moves.append((game.name, name))
    return moves


def _free_name(games: "dict[str, SavedGame]", game: SavedGame) -> str:
    """A slot, or else a name such as game1.2.sav, under which it waits for its own place."""
    for slot in GAMES[1:]:
        if slot not in games and game.session and not game.is_waiting:
            return slot
    number = 2
    while "%s.%d.sav" % (game.home[:-4], number) in games:
        number += 1
    return "%s.%d.sav" % (game.home[:-4], number)
