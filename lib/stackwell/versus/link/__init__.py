"""A match against another handheld: the protocol of docs/link.md. None of it allocates in play."""
