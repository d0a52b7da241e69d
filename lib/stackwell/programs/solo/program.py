"""Solo: any mode with one well."""

MODULES = "stackwell_fw.render.tilemap engine.game play.play_screen play.ranked programs.solo.play"
TO_START = "store.store play.start"
PAUSE_FREES = "view.view"
# A theme of colours alone leaves room to keep these instead, which makes pausing quick.
IN_A_LIGHT_THEME = "view.view menus.menu"
# And these too, but only from when a game is on the screen: its start needs their room.
FOR_A_QUICK_PAUSE = "play.game_pause play.pause stackwell_fw.render.blur"
