"""The basics, which know nothing of puzzles."""
