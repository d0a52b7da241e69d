"""Reading and storing the player's files and themes. A game in play needs none of it."""
