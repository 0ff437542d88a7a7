"""What every kind of puzzle and every output builds on."""
