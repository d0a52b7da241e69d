"""What the mode files share, and the catalogue that is generated from them."""
