"""Watch: a replay of any mode, or the demo. Its pause menu takes its view's room."""

MODULES = "stackwell_fw.render.tilemap engine.game play.game_screen"
TO_START = ""
PAUSE_FREES = "view.view"
