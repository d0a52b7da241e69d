"""The screen of a game, and the one path from a press to the engine."""
