"""A match, against the computer or over the link."""
