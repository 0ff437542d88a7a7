"""Typst, and the fonts that it has."""
