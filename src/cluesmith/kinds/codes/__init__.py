"""Codes: kinds in which each letter or digit has one fixed symbol. Each is a table on the base in `code.py`."""
