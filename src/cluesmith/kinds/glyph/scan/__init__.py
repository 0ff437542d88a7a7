"""Reading a glyph from grey pixels. These modules need the [scan] extra."""
