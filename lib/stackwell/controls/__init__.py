"""Buttons, and the gestures and mapping that turn them into actions."""
