"""The queue that a fumen's comment may give, as in `#Q=[hold](current)next;another quiz`."""

import re
from dataclasses import dataclass

_QUIZ = re.compile(
    r"#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)[^;]*;?", re.IGNORECASE | re.ASCII
)


@dataclass(frozen=True)
class Quiz:
    hold: str  # a letter, or empty
    queue: str  # the piece in play first; never empty
    then: str = ""  # the rest of the comment, which takes over when these are used

    @staticmethod
    def from_comment(comment: str) -> "Quiz | None":
        rest = "".join(comment.split()) if comment.startswith("#Q=") else ""
        while match := _QUIZ.match(rest):
            hold, current, others = (letters.upper() for letters in match.groups())
            rest = rest[match.end() :]
            if current:
                return Quiz(hold, current + others, rest)
            if hold or others:
                return Quiz("", hold + others, rest)
        return None

    def after(self, kind: str) -> "Quiz | None":
        """Once that piece is placed, by way of hold if need be. One out of reach uses nothing."""
        hold, queue = self.hold, self.queue
        if kind == queue[0]:
            queue = queue[1:]
        elif kind == hold:
            hold, queue = queue[0], queue[1:]
        elif not hold and kind == queue[1:2]:
            hold, queue = queue[0], queue[2:]
        if queue:
            return Quiz(hold, queue, self.then)
        return Quiz("", hold, self.then) if hold else Quiz.from_comment(self.then)
