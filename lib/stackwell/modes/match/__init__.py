"""The rules of a match: attack and garbage, rounds, and who the opponent is."""
