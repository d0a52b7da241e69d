"""Outside bots, good and bad, through `stackwell bot --command` and `play --opponent`."""

import json
import os
import re
import shlex
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from stackwell_host.bots import conversation, process
from stackwell_host.bots.opponent import BotOpponent
from stackwell_host.bots.process import BotProcess
from stackwell_host.cli import main
from tests.link.kit import Player, cable

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "bot.py"
COMMAND = shlex.join([sys.executable, str(EXAMPLE)])
SUGGEST = 'send("suggestion", moves=moves(board, queue[:2]))'
LOOP = "for message in map(json.loads, sys.stdin):\n"


@pytest.fixture
def altered(tmp_path):
    """The example's command, once some of its text has been replaced. It notes its process id."""

    def alter(old, new):
        source = EXAMPLE.read_text()
        assert old in source
        head = f"import os, time\nopen({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\n"
        (tmp_path / "my bot.py").write_text(head + source.replace(old, new))
        return shlex.join([sys.executable, str(tmp_path / "my bot.py")])

    return alter


def bot(capsys, command, *options):
    status = main(["bot", "--command", command, *options])
    out, err = capsys.readouterr()
    return status, json.loads(out) if out else None, err


@pytest.mark.parametrize("mode", ["marathon", "dig", "survival", "versus"])
def test_the_example_plays_and_its_recording_replays(mode, capsys, tmp_path):
    path = str(tmp_path / "a.replay")
    status, result, err = bot(capsys, COMMAND, "--mode", mode, "--pieces=30", "--record", path)
    assert (status, err) == (0, "") and result["lines"] >= 8
    assert main(["replay", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == result


@pytest.mark.parametrize(("rung", "won"), [(1, True), (12, False)])
def test_it_fights_a_rung_to_the_end(rung, won, capsys):
    status, result, _ = bot(capsys, COMMAND, f"--against={rung}", "--pps=1")
    assert (status, result["over"], result["won"]) == (0, True, won)


def test_it_keeps_to_its_pace(capsys):
    assert bot(capsys, COMMAND, "--pieces=4")[1]["ticks"] == 120
    assert bot(capsys, COMMAND, "--pieces=4", "--pps=0.5")[1]["ticks"] == 480


def heard(altered, capsys, tmp_path, *options):
    log = tmp_path / "log"
    note = f"    print(json.dumps(message), file=open({str(log)!r}, 'a'), flush=True)\n"
    result = bot(capsys, altered(LOOP, LOOP + note), *options)[1]
    return result, [json.loads(line) for line in log.read_text().splitlines()]


def test_the_messages_follow_the_specification(altered, capsys, tmp_path):
    result, messages = heard(altered, capsys, tmp_path, "--pieces=20")
    kinds = " ".join(message["type"] for message in messages)
    assert re.fullmatch(
        r"rules start suggest play(( new_piece)+ suggest play){19} stop quit", kinds
    )
    rules, start = messages[:2]
    assert rules["randomizer"] == start["randomizer"]["type"] == "seven_bag"
    assert sorted(start["queue"] + start["randomizer"]["bag_state"]) == sorted("IJLOSTZ")
    assert start["board"] == [[None] * 10] * 40
    assert (start["hold"], start["combo"], start["back_to_back"]) == (None, 0, False)
    assert result["hold"]


def test_rising_rows_start_it_again(altered, capsys, tmp_path):
    _, messages = heard(altered, capsys, tmp_path, "--mode=survival", "--pieces=10")
    at = [message["type"] for message in messages].index("stop")
    assert messages[at + 1]["board"][0].count("G") == 9


def test_it_skips_unknown_messages_and_moves_that_cannot_be_played(altered, capsys):
    bad = '{"location": {"type": queue[0], "orientation": "north", "x": 4, "y": 9}, "spin": "none"}'
    answer = f'send("chat"); send("suggestion", extra=1, moves=[{bad}] + moves(board, queue[:2]))'
    assert bot(capsys, altered(SUGGEST, answer), "--pieces=9") == bot(capsys, COMMAND, "--pieces=9")


def test_a_bot_that_is_still_searching_is_asked_again(altered, capsys):
    answer = 'late = not globals().get("late"); send("suggestion", moves=[]) if late else '
    command = altered(SUGGEST, answer + SUGGEST)
    assert bot(capsys, command, "--pieces=5") == bot(capsys, COMMAND, "--pieces=5")


def test_a_bot_with_no_move_forfeits(altered, capsys, monkeypatch):
    monkeypatch.setattr(conversation, "_FIRST_MOVE_SECONDS", 0)
    status, result, err = bot(capsys, altered(SUGGEST, 'send("suggestion", moves=[])'))
    assert (status, result["over"], result["lines"]) == (0, True, 0)
    assert err.count("\n") == 1 and "forfeits at piece 1" in err


def move(piece="queue[0]", x="4", y="0"):
    location = f'{{"type": {piece}, "orientation": "north", "x": {x}, "y": {y}}}'
    return f'send("suggestion", moves=[{{"location": {location}, "spin": "none"}}])'


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("time.sleep(99)", "sent no `suggestion` within"),
        ("[send('chat') or time.sleep(0.05) for _ in range(999)]", "sent no `suggestion` within"),
        ("1 / 0", "status 1 before it sent `suggestion`; its last line on stderr was 'ZeroDiv"),
        ("os.close(1); time.sleep(99)", "closed its output"),
        ("[send('chat') for _ in iter(int, 1)]", "floods"),
        ("[sys.stdout.write('x' * 9999) for _ in iter(int, 1)]", "floods"),
        ("print('hello\\x1b[2J', flush=True)", r"wrote 'hello\x1b[2J', which is not a JSON"),
        ("os.write(1, b'\\xff\\n')", "not a JSON object"),
        ("print('[' * 99999, flush=True)", "not a JSON object"),
        ("print('[1]', flush=True)", "not a JSON object"),
        ("send('error', reason='unsupported_rules')", "'unsupported_rules'"),
        ("send('suggestion', moves=3)", "no list of `moves`"),
        ("send('suggestion', moves=[None])", "not a move"),
        (move(piece="[]"), "not a move"),
        (move(x="1.5"), "not a move"),
        (move(x="99"), "overlaps"),
        (move(y="10**30"), "hangs in the air"),
        (move(piece="queue[3]"), "neither the piece in play"),
    ],
)
def test_a_bad_bot_gets_one_line_and_is_ended(
    answer, cause, altered, capsys, tmp_path, monkeypatch
):
    monkeypatch.setattr(process, "_QUIT_SECONDS", 5 if answer == "1 / 0" else 0.05)
    if "within" in cause:
        monkeypatch.setattr(process, "ANSWER_SECONDS", 2)
    status, result, err = bot(capsys, altered(SUGGEST, answer))
    assert (status, result, err.count("\n")) == (1, None, 1)
    assert cause in err and len(err) < 250
    if sys.platform != "win32":
        with pytest.raises(ProcessLookupError):
            os.kill(int((tmp_path / "pid").read_text()), 0)


def test_what_the_bot_started_is_ended_too(altered, capsys, tmp_path):
    mark = tmp_path / "mark"
    child = [sys.executable, "-c", f"import time; time.sleep(1); open({str(mark)!r}, 'w')"]
    command = altered(
        "        break\n", f"        __import__('subprocess').Popen({child}); break\n"
    )
    assert bot(capsys, command, "--pieces=1")[0] == 0
    time.sleep(1.5)
    assert not mark.exists()


def test_no_shell_reads_the_command(capsys, tmp_path):
    mark = tmp_path / "mark"
    assert bot(capsys, f"{COMMAND} > {mark} ; touch {mark}", "--pieces=1")[0] == 0
    assert not mark.exists()


@pytest.mark.parametrize(
    ("command", "mode", "cause"),
    [
        (" ", "marathon", "is empty"),
        ("no-such-bot --fast", "marathon", "cannot start the bot 'no-such-bot --fast'"),
        ("python 'bot.py", "marathon", "No closing quotation"),
        (COMMAND, "classic", "modern rules"),
        (COMMAND, "master", "modern rules"),
    ],
)
def test_a_bad_command_or_mode_gets_one_line(command, mode, cause, capsys):
    status, _, err = bot(capsys, command, "--mode", mode)
    assert (status, err.count("\n")) == (1, 1) and cause in err


class Table:
    """A player with no screens, linked to the example bot, on a clock that the test moves."""

    def __init__(self):
        self.seconds = 0
        self.bot = BotOpponent(BotProcess(COMMAND), 6, lambda: self.seconds)
        self.near, self.far = cable()
        self.player = Player(self.far, 1, 2)

    def until(self, done):
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline
            self.seconds += 1 / 60
            self.player.tick()
            self.far.inbox += self.bot.exchange(bytes(self.near.inbox))
            self.near.inbox.clear()
            time.sleep(0.001)


def test_an_opponent_plays_each_round_and_a_rematch():
    table = Table()
    with closing(table.bot):
        for _ in range(2):
            player = table.player
            for _ in range(2):
                table.until(lambda p=player: p.in_play and not any(p.remote.grid.cells))
                table.until(lambda p=player: sum(map(bool, p.remote.grid.cells)) >= 12)
                player.top_out()
                table.until(lambda p=player: p.match.verdict)
            table.until(player.remote.totals)
            assert table.bot.seat.game.won and player.match.losses == 2
            table.player = Player(table.far, 2, 2, tally=(0, 1))
        assert player.connection.tally == (0, 1)


def test_play_stops_with_one_line_when_its_opponent_fails(altered, capsys):
    command = altered(SUGGEST, "print('oops', flush=True)")
    assert main(["play", "--headless", "--ticks=1800", "--opponent", command]) == 1
    assert capsys.readouterr().err.startswith("stackwell: the bot wrote 'oops'")


def test_the_manual_s_python_runs_as_printed(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bot.md").read_text(), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.startswith("40 lines")
