"""Solo: any mode with one well. It has room to keep its view and its pause menu together."""

MODULES = (
    "engine.game view.view play.play_screen play.ranked programs.solo.play"
    " menus.menu play.game_pause play.pause stackwell_fw.render.blur"
)
TO_START = "store.store play.start"
PAUSE_FREES = ""
