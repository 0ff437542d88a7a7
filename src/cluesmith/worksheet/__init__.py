"""Many puzzles on a page, in versions for a class."""
