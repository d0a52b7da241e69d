"""Practice: a drill or a lesson, with undo and hints. Its pause menu takes the room of its view.

Each of those has its own screen, which its way in loads: `start` or `start_lesson`.
"""

MODULES = "stackwell_fw.render.tilemap engine.game play.play_screen practice.rewind"
TO_START = "store.store"
PAUSE_FREES = "view.view"

# These stay too, once that way in is taken.
FOR_A_LESSON = (
    "practice.goals practice.targets practice.advice play.guide programs.practice.coached"
    " programs.practice.solution_hint programs.practice.lesson_play"
)
FOR_FINESSE = "practice.goals programs.practice.coached programs.practice.finesse_drill"
