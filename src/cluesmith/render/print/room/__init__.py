"""A room's cards, and its host's sheets."""
