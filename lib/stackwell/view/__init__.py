"""One well and its cards, drawn in a rectangle."""
