"""Versus: a match against the computer or over the link. Its pause menu takes its view's room."""

MODULES = (
    "stackwell_fw.render.tilemap engine.game play.play_screen play.ranked versus.rounds"
    " programs.versus.play"
)
TO_START = "store.store play.start"
PAUSE_FREES = "view.view versus.view.match_view"
