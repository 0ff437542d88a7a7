"""The one `Puzzle`: making, opening and solving it."""
