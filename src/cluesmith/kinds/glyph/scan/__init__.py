"""Reading a glyph from pixels. These modules need the [scan] extra."""
