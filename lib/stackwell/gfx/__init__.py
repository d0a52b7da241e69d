"""What everything draws with: the pen, the theme and animation."""
