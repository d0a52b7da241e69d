"""A game that counts, from its start to its results."""
