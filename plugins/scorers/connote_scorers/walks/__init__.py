"""Özsert and Özgür's random walks: hitting time and commute time."""
