"""Empty as written. The build gives it every name of the game: see `memory.load_names`."""
