"""Escape rooms: from a sheet of locks to cards that are proved to open them."""
