"""A hunt on the day: a server that checks answers, and a board for the staff."""
