"""Reading a glyph from a photo, a picture or a PDF."""
