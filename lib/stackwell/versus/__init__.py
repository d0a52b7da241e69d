"""A match: its rules, the computer, the link, and the view of two wells."""
