"""The order in which each team visits the sites."""
