"""Showing and saving what commands find."""
