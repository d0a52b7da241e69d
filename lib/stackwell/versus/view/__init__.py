"""The picture of a match: two wells, the score and the garbage meter."""
