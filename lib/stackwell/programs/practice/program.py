"""Practice: a drill or a lesson, with undo and hints. Its pause menu takes the room of its view.

Each of those has its own screen, which its way in loads: `start` or `start_lesson`.
"""

MODULES = "engine.game play.play_screen practice.rewind"
TO_START = "store.store"
PAUSE_FREES = "view.view"
