"""A hunt on paper: cards, a cover for each team, and the staff's sheets."""
