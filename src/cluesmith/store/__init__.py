"""Saved files. Each type has one schema, by which it is both written and read."""
