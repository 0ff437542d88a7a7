"""The records, and what every kind of puzzle builds on. Nothing here reads a file or draws a page."""
