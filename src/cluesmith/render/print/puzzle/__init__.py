"""One puzzle's handout, hints and key."""
