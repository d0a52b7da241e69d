"""Before and after a match. One against the computer is played and stored as a solo game is."""
