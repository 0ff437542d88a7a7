"""Everything that is drawn, printed or shown to players, made from the records."""
