"""A drawing as SVG, in flat colours."""
