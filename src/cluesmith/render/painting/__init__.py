"""Painting a drawing as a prop of stone, parchment, ember or bronze.

`finish` and `frame` say what to paint, and need no numpy. The rest is imported only when there is something to paint.
"""
