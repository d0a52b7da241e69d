"""A player's records, medals and history, for `stackwell records`."""
