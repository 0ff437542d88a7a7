"""The puzzle's picture, as SVG or PNG."""
