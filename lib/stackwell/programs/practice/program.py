"""Practice: a drill, with undo and hints. Its pause menu takes the room of its view and hint."""

MODULES = "engine.game play.play_screen practice.rewind programs.practice.play"
TO_START = "store.store programs.practice.start"
PAUSE_FREES = "view.view"
