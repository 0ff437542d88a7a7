"""Changing a hunt that is already printed."""
