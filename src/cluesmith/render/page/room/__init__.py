"""A room on a screen."""
