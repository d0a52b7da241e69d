"""A player with nothing but the buttons, who finds the screens and modes by reading the menus."""

from stackwell_host.themes.library import built_in_slugs

TAP_MS = 8
_PAUSE_OPENS_MS = 50  # after its button is let go
_PRELOAD_MS = 1200  # the title fills the heap meanwhile
_PATIENCE_MS = 40_000
_LEFT_ALONE = (
    "KEEP",
    "EXIT",
    "RESTART",
    "RETRY",
    "QUIT",
    "RESUME",
    "DRILLS",
    "RESET",
    "UNDO",
    "REDO",
    "HINT",
    "LOAD",
    "NEXT",
    "DRILL",
)
_INTO_A_GAME = ("START", "NEW GAME", "PLAY", "CONTINUE")


class Tour:
    """`looks` gains each different thing that it has seen on a settled screen."""

    def __init__(self, handheld):
        self._handheld = handheld
        self.looks = set()
        self.pauses = []  # the first look at each
        self._has_hints = False
        self.wait(50)

    @property
    def screens(self):
        return {look.screen for look in self.looks}

    @property
    def notices(self):
        return {notice for look in self.looks for notice in look.notices if notice}

    # Buttons

    def wait(self, ms, button="press", pressed=False):
        self.look = self._handheld.step(button, pressed, ms)
        for _ in range(_PATIENCE_MS // 16):
            assert "NOT ENOUGH MEMORY" not in self.look.notices, self.look
            if not self.look.busy:
                self.looks.add(self.look)
                return
            self.look = self._handheld.step(button, pressed, 16)
        raise AssertionError(f"still painting: {self.look}")

    def tap(self, *buttons):
        for button in buttons:
            self._handheld.step(button, True, TAP_MS)
            self.wait(_PAUSE_OPENS_MS if button == "y" else TAP_MS, button)

    def until(self, done, action):
        for _ in range(_PATIENCE_MS // 200):
            if done():
                return
            action()
        raise AssertionError(f"stuck: {self.look}, after notices {self.notices}")

    # Menus

    def find(self, label):
        labels = [line[1:] for line in self.look.lines]
        starting = (at for at, each in enumerate(labels) if each.startswith(label))
        return labels.index(label) if label in labels else next(starting, None)

    def point_at(self, line):
        at = self.find(line) if isinstance(line, str) else line
        assert at is not None, f"no {line} in {self.look}, after notices {self.notices}"
        count = len(self.look.lines)
        button = "down" if (at - self.look.cursor) % count <= count // 2 else "up"
        self.until(lambda: self.look.cursor == at, lambda: self.tap(button))

    def choose(self, *lines):
        for line in lines:
            if self.look.screen == "Title":
                self.wait(_PRELOAD_MS)
            self.point_at(line)
            self.tap("a")

    def to_title(self):
        def leave():
            if self.find("QUIT") is not None:
                self.choose("QUIT")
            else:
                self.tap("b" if self.look.lines else "y")

        self.until(lambda: self.look.screen == "Title", leave)

    def _place(self):
        return self.look.screen, self.look.heading

    def crawl(self, seen=None):
        """Open all that this menu leads to, short of a game, and come back to it."""
        here, seen = self._place(), seen or set()
        seen.add(here)
        opened = set()
        for at, line in enumerate(self.look.lines):
            if line[0] == "-" or line[1:].startswith((*_LEFT_ALONE, *_INTO_A_GAME)):
                continue
            self.choose(at)
            if self._place() == here and here[0] == "Buttons":  # it waits for the new button
                self.tap("press")
                self.choose("RESET")
                return
            if self.look.screen == here[0] == "Help":  # its next page
                return
            if self.look.screen not in opened and self._place() not in seen:
                opened.add(self.look.screen)
                self._look_round(seen)
            self.until(
                lambda: self._place() == here or self.look.screen == "Title", lambda: self.tap("b")
            )
            if self._place() != here:  # that was another page of this screen
                return

    def _look_round(self, seen):
        if self.look.screen in ("Confirm", "Modes", "Chapter", "PuzzleMap"):  # they lead to games
            return
        if self.look.lines:
            self.crawl(seen)
        else:
            self.tap("right", "right")
            self.wait(500)

    # Games

    def start(self, line):
        """From the title, by a line of the list of modes. Returns whether it was let in."""
        self.choose("MODES", line)

        def go_on():
            if self.find("HINT") is not None and not self._has_hints:
                self._has_hints = True  # which loads the built-in player
                self.choose("HINT")
            self.choose(next((at for at in map(self.find, _INTO_A_GAME) if at is not None), 0))

        self.until(lambda: not self.look.lines or self.look.screen == "Title", go_on)
        return not self.look.lines

    def play(self):
        self.wait(1600)
        self.tap("left", "x", "a", "up", "right", "right", "b", "up")

    def pause(self):
        self.tap("y")
        assert self.find("RESUME") is not None, (self.look, self.notices)
        self.pauses.append(self.look)

    def finish(self):
        """Pile pieces up until a menu comes, and go to the title. Practice has no end."""
        for _ in range(0 if self.look.screen == "Practice" else 100):
            if self.look.lines:
                break
            self.tap("up", "up")
            self.wait(300, "down", pressed=True)
            self.wait(TAP_MS, "down")
        if self.find("INITIALS") is not None:
            self.choose("INITIALS")
            self.until(lambda: self.find("RETRY") is not None, lambda: self.tap("up", "a"))
        self.to_title()

    def through_a_game(self, thoroughly=True):
        self.play()
        self.pause()
        if thoroughly:
            self.crawl()
        self.choose("RESUME")
        self.finish()

    def modes(self):
        self.choose("MODES")
        labels = [line[1:] for line in self.look.lines if line[0] == "+"]
        self.tap("b")
        return labels

    def every_theme(self):
        """From a menu with OPTIONS, and back to the theme that it had."""
        self.choose("OPTIONS")
        self.point_at("THEME")
        self.tap(*["a"] * (len(built_in_slugs()) + 1))
        self.tap("b")

    def watch_the_last_game(self):
        self.choose("REPLAYS", "LAST GAME")
        self.wait(200)
        self.tap("a", "b")
        self.choose("STATISTICS")
        self.tap("b")
        self.choose("REPLAYS")
        self.to_title()

    def learn(self):
        """A lesson to its stars, the longest with its demonstration, a puzzle, and the drill."""
        self.choose("LEARN", "CONTROLS", "FILL THE ROW")
        self.tap("up")
        self.wait(900)
        self.tap("up")
        self.pause()
        self.choose("BACK")
        self.tap("b")
        self.choose("MASTERY", "FIRE")
        self.pause()
        self.choose("SHOW ME")
        self.wait(1500)
        for line in ("PUZZLES", "WEAK SPOTS"):
            self.pause()
            self.choose("BACK")
            self.tap("b")
            self.choose(line, 0)
            self.tap("left", "right", "up")
        self.pause()
        self.to_title()

    def demo(self):
        self.until(lambda: self.look.screen == "Demo", lambda: self.wait(1000))
        self.wait(1500)
        self.tap("a")

    # Whole tours

    def the_tightest_places(self):
        """From a title with an interrupted game, and another in the first slot."""
        self.choose("CONTINUE")
        self.pause()
        self.crawl()
        self.every_theme()
        self.choose("FILES", "1", "SAVE OVER", "OVERWRITE", "1", "LOAD", "LOAD")
        self.wait(1600)
        self.finish()
        self.start("PRACTICE")
        self.through_a_game()

    def everything(self):
        self.the_tightest_places()
        self.crawl()
        self.every_theme()
        for mode in self.modes():
            assert self.start(mode), mode
            self.through_a_game()
            self.watch_the_last_game()
        self.learn()
        self.choose("MODES", "VERSUS", "LINK")
        self.wait(500)
        self.to_title()
        self.start(self.modes()[0])
        self.pause()
        self.to_title()
        self.start(self.modes()[0])  # this one asks about the last
        self.finish()
        self.demo()

    def every_program(self):
        """The fullest places of each, from a title with a match stored in every way."""
        self.choose("CONTINUE")
        self.pause()
        self.choose("OPTIONS", "COLOURS")
        self.tap("a", "b", "b")
        self.choose("RESUME")
        self.pause()
        self.to_title()
        self.into_a_match("REPLAYS", "LAST GAME")
        self.start("FREEZE")
        self.pause()
        self.choose("RESUME")
        self.finish()
        self.learn()
        self.a_whole_match()

    def a_whole_match(self):
        """Two rounds against the top rung, with the save between them, and its results."""
        self.choose("MODES", "VERSUS")
        for line, presses in (("COMPUTER", 11), ("FIRST TO", 1)):
            for _ in range(presses):
                self.choose(line)
        self.choose("START")
        if self.find("NEW GAME") is not None:
            self.choose("NEW GAME")
        self.finish()

    def into_a_match(self, *lines):
        """From the first title, with a match stored in every way."""
        self.choose(*lines)
        self.wait(1700)
        if self.look.screen == "Watch":
            self.tap("a", "right", "left", "b")
            self.choose("PRACTISE HERE")
            self.play()
        self.pause()
        self.to_title()
